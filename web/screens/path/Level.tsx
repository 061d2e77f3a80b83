import { useState } from "preact/hooks";
import type { GuidedBoard } from "../../generated/messages";
import { text } from "../../text";
import { chapters } from "../../text/chapters";
import { path } from "../../text/path";
import type { ButtonProps } from "../../ui/Button";
import { useAwaited } from "../../ui/hooks";
import { Unfetched } from "../packs";
import type { Course } from "../play/course";
import { Play } from "../play/Play";
import type { Services } from "../services";
import { challengeAt } from "./challenge";
import { idOf, linkTo, nextStop, type Stop, seriesLink, stopsOf } from "./outline";

async function loadGuide({ series, chapter }: Stop): Promise<Course["guide"]> {
  const [{ guideThrough }, board] = await Promise.all([
    import("./guide"),
    import(`../../generated/guided/${series}-${chapter}.json`),
  ]);
  return guideThrough(
    board.default as GuidedBoard,
    chapters.ideas[series][chapter],
    stopsOf(series)[0].chapter === chapter,
  );
}

/** The pack comes first: a browser may never retry a module that it asked for while offline. */
export async function loadLevel(stop: Stop) {
  const challenge = await challengeAt(stop);
  const guide = stop.number === 1 ? await loadGuide(stop).catch(() => undefined) : undefined;
  return { challenge, guide };
}

export function Level({ stop, services }: { stop: Stop; services: Services }) {
  const { series, chapter } = stop;
  const [tries, setTries] = useState(0);
  const level = useAwaited(() => loadLevel(stop).catch(() => null), [idOf(stop), tries]);
  const solved = services.progress.solved.value;
  const next = nextStop(series, solved, idOf(stop));
  const contents: ButtonProps = {
    label: path.allChapters,
    icon: "book",
    run: () => location.assign(seriesLink(series)),
  };

  function onward(): ButtonProps {
    if (!next) return contents;
    const label = next.number === 1 && next.chapter !== chapter ? chapters.next : text.play.next;
    return { label, icon: "right", run: () => location.assign(linkTo(next)) };
  }

  function milestone(): string | null {
    if (!next) return chapters.seriesDone;
    const isLeft = (each: Stop) => each.chapter === chapter && !solved.has(idOf(each));
    return stopsOf(series).some(isLeft)
      ? null
      : chapters.chapterDone(path.chapters[series][next.chapter]);
  }

  if (level === undefined) return null;
  if (level === null) return <Unfetched retry={() => setTries(tries + 1)} />;
  const course = { contents, onward, milestone, guide: level.guide };
  return <Play challenge={level.challenge} services={services} course={course} />;
}
