/** The arguments for pieces and tiles. Each family's `words.py` explains the fields. */
import type { Deduction, Rule } from "../../generated/messages";
import { capital, isPiece } from "../formats";
import { counted, plural, subject } from "./phrases";

export const insightNames = {
  corner: "Tight corner",
  covers: "Sure cells",
  cut_off: "Cut off",
  pocket: "Pocket",
  partner: "One partner",
  outwards: "Facing outwards",
  no_partner: "No partner",
} satisfies Partial<Record<Rule, string>>;

export type InsightRule = keyof typeof insightNames;

export const insightIdeas = {
  corner:
    "If only one piece can fill a corner or a corridor, in whatever turn, it can’t be used anywhere else.",
  covers: "If a piece covers some cells wherever it goes, no other piece can use them.",
  cut_off: "A move is wrong if it cuts off a space that none of the pieces left add up to.",
  partner: "If only one tile is left that matches a side, it must go beside that side.",
  outwards: "A side that matches none of the tiles left can’t face an empty cell.",
};

const dotted = ({ marked = [] }: Deduction) =>
  `the dotted ${plural(marked.length, "cell", "cells")}`;

function waysLeft({ subjects: [about], trials }: Deduction): string {
  const doing = `${isPiece(about) ? "place" : "fill"} ${subject(about)}`;
  return trials.length > 0
    ? `there are ${trials.length + 1} ways to ${doing}.`
    : `there is only one way to ${doing}.`;
}

export const insights = {
  corner: ({ within: [piece] }: Deduction) =>
    `Only ${subject(piece)} can fill the dotted cell, in whatever turn. So it is needed there.`,
  afterCorner: (step: Deduction) =>
    `With ${subject(step.within[0])} needed on the dot, ${waysLeft(step)}`,
  place: ({ within: [piece], ways = [] }: Deduction, index: number) =>
    `${capital(subject(piece))} has only ${ways.length} places left. Here is ${index > 0 ? "another" : "one"}.`,
  covers: (step: Deduction) =>
    `Wherever it goes, ${subject(step.within[0])} covers ${dotted(step)}. So no other piece can.`,
  afterCovers: (step: Deduction) =>
    `With ${dotted(step)} kept for ${subject(step.within[0])}, ${waysLeft(step)}`,
  tooSmall: (size: number) => `This cuts off ${counted(size, "cell")}, too few for any piece.`,
  pocket: (size: number) =>
    `This cuts off ${counted(size, "cell")}, and no pieces left add up to ${size}.`,

  partner: ({ within: [tile] }: Deduction, side: string) =>
    `The marked side (${side}) has only one partner left, on ${subject(tile)}. So that tile goes beside it.`,
  oneTurn: "It fits there in just one turn.",
  afterPartner: (step: Deduction) =>
    `With ${subject(step.within[0])} needed beside the marked side, ${waysLeft(step)}`,
  noPartner: (side: string) =>
    `No tile left has a partner for the marked side (${side}), so it would have to face outwards.`,
  failsToo: (number: number) => `No way is left, so move\u00a0${number} fails too.`,
  marked: (cells: string) => `Marked: ${cells}.`,
  left: "Still to place",
};
