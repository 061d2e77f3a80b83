/** Edits to what makes a tiling a toy: labels, blockers, their choices and piece colours. */

import { MONTH_LABELS, WEEKDAY_LABELS } from "../../../catalog/calendar";
import { hasCell, inReadingOrder, sameCell, withCell } from "../../../core/cells";
import limits from "../../../generated/limits.json";
import type { Cell, TilesPuzzle } from "../../../generated/messages";
import { isDate, shownLabel } from "../labels";
import { reshaped, type TilingDraft } from "./edits";

/** A month or a weekday may be typed in the player's language, and is stored in English. */
export function storedLabel(typed: string): string {
  const plain = (label: string) => label.toLowerCase().replace(/\.$/, "");
  const isMeant = (label: string) => [label, shownLabel(label)].map(plain).includes(plain(typed));
  return [...MONTH_LABELS, ...WEEKDAY_LABELS].find(isMeant) ?? typed;
}

/** What the next cell is likely to say, so that one stroke labels a row. */
export function nextLabel(label: string): string {
  if (MONTH_LABELS.includes(label)) return MONTH_LABELS[MONTH_LABELS.indexOf(label) + 1] ?? "1";
  if (WEEKDAY_LABELS.includes(label))
    return WEEKDAY_LABELS[(WEEKDAY_LABELS.indexOf(label) + 1) % WEEKDAY_LABELS.length];
  return label.replace(/\d+$/, (digits) => String(Number(digits) + 1).padStart(digits.length, "0"));
}

export const labelOf = ({ labels = [] }: TilesPuzzle, cell: Cell): string | undefined =>
  labels.find((label) => sameCell(label.cell, cell))?.text;

/** An empty text rubs the label out. */
export function withLabel(draft: TilingDraft, cell: Cell, text: string): TilingDraft {
  const others = (draft.puzzle.labels ?? []).filter((label) => !sameCell(label.cell, cell));
  const labels = text ? [...others, { cell, text }] : others;
  labels.sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
  return reshaped(draft, { labels });
}

/** Where a new blocker may go: from a month, day or weekday to any other, and else nowhere. */
function usualChoices(puzzle: TilesPuzzle, cell: Cell): Cell[] {
  const { labels = [] } = puzzle;
  const kindOf = (text = "") =>
    isDate(labels, text) && [MONTH_LABELS, WEEKDAY_LABELS].findIndex((all) => all.includes(text));
  const kind = kindOf(labelOf(puzzle, cell));
  if (kind === false) return [cell];
  return labels.filter(({ text }) => kindOf(text) === kind).map((label) => label.cell);
}

export const choicesOf = ({ blockers = [], choices }: TilesPuzzle): Cell[][] =>
  choices ?? blockers.map((cell) => [cell]);

export function withBlocker(draft: TilingDraft, cell: Cell, adding: boolean): TilingDraft {
  const { puzzle } = draft;
  const { board, blockers = [] } = puzzle;
  const at = blockers.findIndex((each) => sameCell(each, cell));
  if (adding ? !hasCell(board, cell) || blockers.length === limits.blockers : at < 0) return draft;
  const choices = choicesOf(puzzle);
  return reshaped(draft, {
    board: inReadingOrder(withCell(board, cell, !adding)),
    blockers: adding ? [...blockers, cell] : blockers.toSpliced(at, 1),
    choices: adding ? [...choices, usualChoices(puzzle, cell)] : choices.toSpliced(at, 1),
  });
}

export function withChoice(
  draft: TilingDraft,
  blocker: number,
  cell: Cell,
  adding: boolean,
): TilingDraft {
  const choices = choicesOf(draft.puzzle);
  if (hasCell(choices[blocker], cell) === adding) return draft;
  const cells = withCell(choices[blocker], cell, adding);
  return reshaped(draft, { choices: choices.with(blocker, cells) });
}

export function withColour(draft: TilingDraft, name: string, colour: string): TilingDraft {
  return reshaped(draft, { colours: { ...draft.puzzle.colours, [name]: colour } });
}
