/** The levels that teach one technique after another, and the list of them. */
import { SERIES_NAMES } from "../../families";
import { loadPack } from "../../parts/bank";
import { Missing } from "../../parts/Missing";
import type { Services } from "../../parts/services";
import { bestTime } from "../../play/bestTime";
import type { Mode } from "../../play/mode";
import { nextPuzzle } from "../../play/next";
import type { Open } from "../../play/route";
import { text } from "../../text";
import { chapters, path } from "../../text/around";
import type { ButtonProps } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Chapters } from "./Chapters";
import {
  ideaOf,
  idOf,
  keyOf,
  linkTo,
  nameOf,
  nextStop,
  type Stop,
  seriesLink,
  stopsOf,
  titleOf,
} from "./outline";
import { tutorialOf } from "./tutorial";

async function levelMode(stop: Stop, { progress, times }: Services): Promise<Mode> {
  const { series, chapter } = stop;
  const id = idOf(stop);
  // The pack comes first, as it can be fetched again. A module that failed offline never is.
  const banked = (await loadPack(`path-${series}`)).get(keyOf(stop));
  if (!banked) throw new Error(`${id} is not in its pack`);
  const board =
    stop.number === 1 &&
    (await import(`../../generated/tutorials/${series}-${chapter}.json`).catch(() => null));
  const tutorial = board ? tutorialOf(board.default, stop) : undefined;
  const next = () => nextStop(series, progress.solved.value, id);
  const contents: ButtonProps = {
    label: path.allChapters,
    icon: "book",
    run: () => goTo(seriesLink(series)),
  };

  function milestone(): string | null {
    const after = next();
    if (!after) return chapters.seriesDone;
    const isLeft = (each: Stop) =>
      each.chapter === chapter && !progress.solved.value.has(idOf(each));
    return stopsOf(series).some(isLeft) ? null : chapters.chapterDone(nameOf(after));
  }

  return {
    start: banked.start(),
    title: titleOf(stop),
    about: ideaOf(stop),
    facts: { level: banked.level, series },
    saveName: `play/${id}`,
    address: linkTo(stop),
    settingsScope: "generated",
    scorecard: bestTime(times, id),
    onWin: () => progress.markSolved(id),
    remarks: (round) =>
      round.game.solved.value
        ? { idle: text.maker.onlyAnswer, lesson: milestone() }
        : { tutorial: tutorial?.(round) },
    onward() {
      const after = next();
      if (!after) return contents;
      const opensChapter = after.number === 1 && after.chapter !== chapter;
      return { ...nextPuzzle(() => linkTo(after)), ...(opensChapter && { label: chapters.next }) };
    },
  };
}

export const open: Open = async ([name = SERIES_NAMES[0], key], services) => {
  const series = SERIES_NAMES.find((each) => each === name);
  if (series && !key) {
    await services.times.recall(`path/${series}`);
    return <Chapters series={series} services={services} />;
  }
  const stop = series && stopsOf(series).find((each) => keyOf(each) === key);
  return stop ? levelMode(stop, services) : <Missing />;
};
