/** A tutorial's step as a row of pictures. The last one asks for the move or the crosses. */
import { rectangle } from "../../core/cells";
import type { Cell, Deduction, Position, Subject } from "../../generated/messages";
import { labelled } from "../../parts/cellNames";
import { type Frame, framesOf, summary } from "../../teach/frames";
import { type Words, wordsOf } from "../../teach/sentences";
import { teaching } from "../../text";
import { chapters } from "../../text/around";
import { capital } from "../../text/formats";
import { chapterOf } from "./tricks";

export interface Page extends Words {
  frame: Frame;
}

const words = chapters.tutorial;

/** The picture marks a cell, so only those who can't see it need its row and column. */
function tell(position: Position, frame: Frame): Page {
  const { subjects } = frame.deduction;
  const isOfCell = frame.kind === "reason" && subjects.some(({ kind }) => kind === "cell");
  const marked = subjects.map(
    (one): Subject => ({ ...one, ...(isOfCell && { label: words.cell }) }),
  );
  const deduction = { ...frame.deduction, subjects: marked };
  const { said, shown } = wordsOf(position, { ...frame, deduction });
  const where = isOfCell ? [teaching.look(subjects)] : [];
  return { frame, said: said.map(capital), shown: [...where, ...shown] };
}

/** A 2×2 block on the board that holds these squares. */
function blockAround(cells: Cell[]): Cell[] {
  const [top, left] = [0, 1].map((axis) => Math.max(1, ...cells.map((cell) => cell[axis])) - 1);
  return rectangle(2, 2).map(([down, across]) => [top + down, left + across]);
}

/** Blocks are a player's first new idea with two stars, so it comes a thought at a time. */
function firstBlocks({ puzzle }: Position, frame: Frame): Page[] {
  const { subjects, needs, place, rule_out, groups } = frame.deduction;
  const plain = { ...frame, deduction: { ...frame.deduction, rule_out: [] } };
  const sample = { cells: blockAround(groups[0].cells), count: 1 };
  const oneBlock = {
    ...frame,
    deduction: { ...plain.deduction, subjects: [], cells: sample.cells, groups: [sample] },
  };
  const about = labelled(puzzle, subjects[0]);
  const pages = [
    { frame: oneBlock, said: [words.blocks.room], shown: [] },
    { frame: plain, said: [words.blocks.share(about, needs)], shown: [] },
    { frame, said: [words.blocks[place.length > 0 ? "lone" : "rings"]], shown: [] },
  ];
  return place.length + rule_out.length > 0 ? pages : pages.slice(0, -1);
}

/** `isNew` tells that the chapter's trick is met here for the first time. */
export function pagesOf(position: Position, step: Deduction, isNew: boolean): Page[] {
  const reasons = framesOf(position.puzzle, [step], false);
  const outcome = summary("outcome", [step]);
  const trick = chapterOf(step);
  const told = reasons.map((frame) => tell(position, frame));
  const pages =
    isNew && trick === "blocks" ? [...firstBlocks(position, reasons[0]), ...told.slice(1)] : told;
  // The letters of the ways would cover the star to be placed.
  const isCrowded = trick === "ways" && step.place.length > 0;
  // So would the numbers that a step reads off its cells.
  const isCovered = step.seen !== undefined;
  if (((reasons.length > 1 || isCovered) && !step.notes?.length) || isCrowded) {
    const upshot = isCrowded
      ? words.sure(step.place.length)
      : step.place.length > 0
        ? words.left
        : words.out;
    pages.push({ frame: outcome, said: [upshot], shown: [] });
  }
  const { said, shown } = wordsOf(position, outcome);
  const last = pages[pages.length - 1];
  return pages.with(-1, { ...last, shown: [...new Set([...last.shown, ...said, ...shown])] });
}
