import type { Reason, ReasonCode } from "../../generated/messages";
import { isPiece } from "../formats";
import { counted, number, plural, subject } from "./phrases";

export const reasons: Record<ReasonCode, (reason: Reason) => string> = {
  complete: () => "It all fits.",
  witness: () => "This can still be finished.",
  budget: () => "We ran out of time on this one.",
  no_option: ({ subject: about }) => {
    if (!about) return "No move is left.";
    if (isPiece(about)) return `There is no place left for ${subject(about)}.`;
    if (about.kind === "cell") return `Nothing left fits ${subject(about)}.`;
    return `There is no safe square left in ${subject(about)}.`;
  },
  area: ({ numbers: [free, pieces] = [0, 0] }) =>
    `The board has ${counted(free, "free cell")}, but the pieces left cover ${number(pieces)}.`,
  wrong_halves: () => "The halves that are left can’t keep the marked region’s rule.",
  few_borders: ({ numbers: [needed, left] = [0, 0] }) =>
    `The frame needs ${counted(needed, "more dark edge")}, but the tiles left have ${left}.`,
  pocket: ({ cells }) =>
    `The pieces left can’t fill ${plural(cells.length, "the lone marked cell", `the gap of ${number(cells.length)} cells`)}.`,
  colours: ({ numbers: [dark, light] = [0, 0] }) =>
    `As a chessboard, ${dark} dark and ${light} light cells are free. The pieces can’t match that.`,
  partners: ({ numbers: [many, few] = [0, 0] }) =>
    `Each dot needs its own ring to pair with: ${counted(many, "dot")}, but only ${counted(few, "ring")}.`,
  parity: ({ numbers: [dots] = [0] }) =>
    `Together, the pieces left always cover an ${dots % 2 ? "even" : "odd"} number of dots, but there ${plural(dots, "is", "are")} ${number(dots)}.`,
  weights: ({ numbers: [total, bound] = [0, 0] }) =>
    `The numbers add up to ${number(total)}, but the pieces left cover at ${bound > total ? "least" : "most"} ${number(bound)}.`,
  exhausted: ({ subject: about }) =>
    about
      ? `Every way to ${isPiece(about) ? "place" : "fill"} ${subject(about)} fails.`
      : "Nothing works from here.",
  attack: () => "The marked pieces attack each other.",
  off_board: () => "Something is off the board.",
  overlap: () => "Two pieces overlap.",
  wrong_shape: () => "A piece has the wrong shape.",
  forbidden_turn: () => "A piece can’t be turned that way.",
  too_many: () => "A piece is used too often.",
  mismatch: () => "The marked edges don’t match.",
  border: () => "The marked edge doesn’t match the frame.",
  broken_rule: () => "The marked region can’t keep its rule.",
};
