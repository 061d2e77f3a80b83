/** A built-in puzzle. */
import {
  type CatalogPuzzle,
  findPuzzle,
  isExhibit,
  MAX_QUEENS,
  queensId,
} from "../../catalog/catalog";
import { makesChallenges, usualChoice } from "../../catalog/recipes";
import { range } from "../../core/lists";
import { playLink, recipeLink } from "../../parts/links";
import { Missing } from "../../parts/Missing";
import type { Services } from "../../parts/services";
import { titleOf, wordsOf } from "../../parts/titles";
import { bestTime } from "../../play/bestTime";
import type { Mode } from "../../play/mode";
import { nextInCollection } from "../../play/next";
import type { Open } from "../../play/route";
import { text } from "../../text";
import { asToy } from "../../toys/asToy";
import type { ButtonProps } from "../../ui/Button";
import { goTo, switchTo } from "../../ui/back";
import { Select } from "../../ui/Select";

function SizePicker({ size }: { size: number }) {
  return (
    <Select
      label={text.play.size}
      value={size}
      options={range(MAX_QUEENS).map((index) => index + 1)}
      show={text.play.sizeOption}
      choose={(chosen) => switchTo(playLink(queensId(chosen)))}
    />
  );
}

function catalogueMode(entry: CatalogPuzzle, { maker, progress, times }: Services): Mode {
  const { id, puzzle, given, level, size } = entry;
  const challenge: ButtonProps = {
    label: text.maker.challenge,
    icon: "dice",
    run: () => goTo(recipeLink(maker.next(usualChoice(id, "easy")))),
  };
  return {
    start: { puzzle, given, moves: [] },
    title: titleOf(entry),
    about: wordsOf(entry).about,
    facts: { level },
    saveName: `play/${id}`,
    address: playLink(id),
    settingsScope: "catalog",
    scorecard: bestTime(times, id),
    onWin: () => progress.markSolved(id),
    picker: () => size && <SizePicker size={size} />,
    tools: () => (makesChallenges(entry) ? [challenge] : []),
    // An exhibit can't be won.
    remarks: (round) => (isExhibit(entry) ? { offer: nextInCollection(round, entry) } : {}),
    onward: (round) => nextInCollection(round, entry),
  };
}

export const open: Open = ([id = ""], services) => {
  const entry = findPuzzle(id);
  if (!entry) return <Missing />;
  const mode = catalogueMode(entry, services);
  return entry.toy ? asToy(mode, entry) : mode;
};
