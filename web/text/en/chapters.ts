import type { Subject } from "../../generated/messages";
import { capital } from "../formats";
import type { ByChapter } from "./path";
import { plural, subject } from "./phrases";

const shared = {
  "locked-two":
    "Two regions within two lines use both lines up. Two lines within two regions use both regions up.",
  "locked-many": "Three or more regions within as many lines use them all up.",
  "what-if": "Try a square in your head, and follow it. If something breaks, cross it out.",
};
const pieces = (piece: string) => ({
  only: `Find a cell that only one ${piece} can fill, in only one way.`,
  "only-place": `Find a ${piece} that fits in only one place.`,
  "others-fail": "Try each way to fill a spot. If all but one get stuck at once, take that one.",
  "look-ahead": "Follow each choice for a few moves. Take the one that doesn’t get stuck.",
});

const thing = (isTile: boolean) => (isTile ? "tile" : "piece");

export const chapters = {
  guided: "guided",
  next: "Next chapter",
  chapterDone: (next: string) => `Chapter done! Up next: ${next}.`,
  seriesDone: "That was the last one. You know every trick!",
  ideas: {
    regions: {
      only: "When a region, row or column has one square left, its queen goes there.",
      locked:
        "A region within one line uses that line up. A line within one region uses that region up.",
      ways: "If a queen would leave a region or line with no safe square, it can’t stand there.",
      ...shared,
    },
    stars: {
      blocks:
        "A 2×2 block holds one star at most. If a region fits in two blocks, each gets a star.",
      ways: "Two stars fit a small region in only a few ways. See what those ways have in common.",
      "two-lines":
        "A 2×2 block holds one star at most. Two lines with four blocks have a star in each.",
      squeeze:
        "Count the stars that other regions can give to some lines. The last one makes up the rest.",
      ...shared,
    },
    tiles: pieces("piece"),
    edges: pieces("tile"),
  } as ByChapter,
  guide: {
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
      "That’s right, and you’re ahead of the guide. Play on, or take it back to see the trick.",
    yourTurn: "Your turn!",
    takeBack: "Take it back",
    on: "Go on",
    skip: "Skip the guide",
  },
};
