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
import { idOf, linkTo, nextStop, type Stop, seriesLink } from "./outline";

async function loadGuide({ series, chapter }: Stop): Promise<Course["guide"]> {
  const [{ guideThrough }, board] = await Promise.all([
    import("./guide"),
    import(`../../generated/guided/${series}-${chapter}.json`),
  ]);
  return guideThrough(board.default as GuidedBoard, chapters.ideas[series][chapter]);
}

const loadLevel = (stop: Stop) =>
  Promise.all([challengeAt(stop), stop.number === 1 ? loadGuide(stop) : undefined]);

export function Level({ stop, services }: { stop: Stop; services: Services }) {
  const [tries, setTries] = useState(0);
  const level = useAwaited(() => loadLevel(stop).catch(() => null), [idOf(stop), tries]);
  const contents: ButtonProps = {
    label: path.allChapters,
    icon: "book",
    run: () => location.assign(seriesLink(stop.series)),
  };

  function onward(): ButtonProps {
    const next = nextStop(stop.series, services.progress.solved.value, idOf(stop));
    if (!next) return contents;
    const label = next.chapter === stop.chapter ? text.play.next : chapters.next;
    return { label, icon: "right", run: () => location.assign(linkTo(next)) };
  }

  if (level === undefined) return null;
  if (level === null) return <Unfetched retry={() => setTries(tries + 1)} />;
  const [challenge, guide] = level;
  return <Play challenge={challenge} services={services} course={{ contents, onward, guide }} />;
}
