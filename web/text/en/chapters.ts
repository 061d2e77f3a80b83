import type { Subject } from "../../generated/messages";
import { capital } from "../formats";
import { plural, subject } from "./phrases";

const thing = (isTile: boolean) => (isTile ? "tile" : "piece");

export const chapters = {
  hasTutorial: "tutorial",
  next: "Next chapter",
  chapterDone: (next: string) => `Chapter done! Up next: ${next}.`,
  seriesDone: "That was the last one. You know every trick!",
  tutorial: {
    twice: (count: number) => `Tap ${plural(count, "the", "each")} marked square twice.`,
    again: "Tap it once more.",
    cross: (count: number) => `Tap ${plural(count, "the", "each")} ring to cross it out.`,
    place: (isTile: boolean) => `Drag the marked ${thing(isTile)} to its outline.`,
    turnFirst: (isTile: boolean, flips: boolean) =>
      `Tap the marked ${thing(isTile)}, press ${flips ? "Flip and Turn" : "Turn"} until it matches, then drag it in.`,
    nearly: "That’s the right spot, but it faces the wrong way.",
    turn: (mayFlip: boolean) => `Press Turn${mayFlip ? " or Flip" : ""} until it fits.`,
    cell: "the marked cell",
    blocks: {
      room: "Stars never touch, so a 2×2 block, or any part of one, has room for just one star.",
      share: (about: Subject, needs: number) =>
        `${capital(subject(about))} needs ${needs} stars, and its free squares fit in ${needs} blocks. So each block gets one.`,
      lone: "One block holds just one of those squares, so the star goes there.",
      rings: "A star on a ring would leave one of the blocks no room for its own.",
    },
    sure: (count: number) =>
      `So ${plural(count, "a star goes", "stars go")} here, whichever way is right.`,
    left: "That leaves just this one.",
    out: "So that square stays empty.",
    dots: "A dot shares a row, column or region with a queen, or touches one.",
    astray: "That won’t work, sadly. Take it back and we’ll go on.",
    ahead:
      "That’s right, and you’re ahead of the tutorial. Play on, or take it back to see the trick.",
    yourTurn: "Your turn!",
    takeBack: "Take it back",
    on: "Go on",
    skip: "Skip the tutorial",
  },
};
