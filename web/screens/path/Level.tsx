import { useMemo, useState } from "preact/hooks";
import type { Tutorial } from "../../generated/messages";
import { text } from "../../text";
import { chapters } from "../../text/chapters";
import { path } from "../../text/path";
import type { ButtonProps } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { useAwaited } from "../../ui/hooks";
import { Loading, Unfetched } from "../packs";
import { Play } from "../play/Play";
import type { Services } from "../services";
import { challengeAt } from "./challenge";
import { idOf, linkTo, nextStop, type Stop, seriesLink, stopsOf } from "./outline";

/** Gives the guide once it is told what to call when the player follows it. */
async function loadGuide(stop: Stop) {
  const [{ guideThrough }, board] = await Promise.all([
    import("./guide"),
    import(`../../generated/tutorials/${stop.series}-${stop.chapter}.json`),
  ]);
  return (onFollowed: () => void) => guideThrough(board.default as Tutorial, stop, onFollowed);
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
  const guide = useMemo(() => level?.guide?.(() => services.times.noteHelp(idOf(stop))), [level]);
  const solved = services.progress.solved.value;
  const next = nextStop(series, solved, idOf(stop));
  const contents: ButtonProps = {
    label: path.allChapters,
    icon: "book",
    run: () => goTo(seriesLink(series)),
  };

  function onward(): ButtonProps {
    if (!next) return contents;
    const label = next.number === 1 && next.chapter !== chapter ? chapters.next : text.play.next;
    return { label, icon: "right", run: () => goTo(linkTo(next)) };
  }

  function milestone(): string | null {
    if (!next) return chapters.seriesDone;
    const isLeft = (each: Stop) => each.chapter === chapter && !solved.has(idOf(each));
    return stopsOf(series).some(isLeft)
      ? null
      : chapters.chapterDone(path.chapters[series][next.chapter]);
  }

  if (level === undefined) return <Loading />;
  if (level === null) return <Unfetched retry={() => setTries(tries + 1)} />;
  const course = { contents, onward, milestone, guide };
  return <Play challenge={level.challenge} services={services} course={course} />;
}
