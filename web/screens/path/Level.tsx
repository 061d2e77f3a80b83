import { useState } from "preact/hooks";
import { loadPack } from "../../catalog/bank";
import type { Challenge } from "../../catalog/challenge";
import { positionOf } from "../../families";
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
import { idOf, keyOf, linkTo, nextStop, type Stop, seriesLink } from "./outline";

async function loadGuide({ series, chapter }: Stop): Promise<Course["guide"]> {
  const [{ guideThrough }, board] = await Promise.all([
    import("./guide"),
    import(`../../generated/guided/${series}-${chapter}.json`),
  ]);
  return guideThrough(board.default as GuidedBoard, chapters.ideas[series][chapter]);
}

async function loadLevel(stop: Stop) {
  const { series, chapter, number } = stop;
  const [pack, guide] = await Promise.all([
    loadPack(`path-${series}`),
    number === 1 ? loadGuide(stop) : undefined,
  ]);
  const banked = pack.get(keyOf(stop));
  if (!banked) return null;
  const { puzzle, given } = positionOf(banked.code);
  const challenge: Challenge = {
    id: idOf(stop),
    card: "path",
    title: path.level(path.chapters[series][chapter], number),
    about: chapters.ideas[series][chapter],
    level: banked.level,
    puzzle,
    given,
    isOnPath: true,
  };
  return { challenge, guide };
}

export function Level({ stop, services }: { stop: Stop; services: Services }) {
  const [tries, setTries] = useState(0);
  const level = useAwaited(() => loadLevel(stop).catch(() => null), [idOf(stop), tries]);
  const back = { href: seriesLink(stop.series), label: path.allChapters };

  function onward(): ButtonProps {
    const next = nextStop(stop.series, services.progress.solved.value, idOf(stop));
    const label = next?.chapter === stop.chapter ? text.play.next : chapters.next;
    const run = () => location.assign(next ? linkTo(next) : back.href);
    return { label: next ? label : back.label, icon: "right", run };
  }

  if (level === undefined) return null;
  if (level === null) return <Unfetched retry={() => setTries(tries + 1)} />;
  const course = { back, onward, guide: level.guide };
  return <Play challenge={level.challenge} services={services} course={course} />;
}
