import type { ByChapter } from "./path";
import { plural } from "./phrases";

const shared = {
  "locked-two":
    "Two regions that lie within two lines use both up. It works the other way round too.",
  "locked-many": "Three or more regions within as many lines use them all up.",
  "what-if": "Try a square in your head, and follow it. If something breaks, cross it out.",
};
const pieces = (piece: string) => ({
  only: `Find a cell that only one ${piece} can fill, in only one way.`,
  "only-place": `Find a ${piece} that fits in only one place.`,
  "others-fail": "Try each way to fill a spot. If all but one get stuck at once, take that one.",
  "look-ahead": "Follow each choice for a few moves. Take the one that doesn’t get stuck.",
});

export const chapters = {
  guided: "guided",
  next: "Next chapter",
  chapterDone: (next: string) => `Chapter done! Up next: ${next}.`,
  seriesDone: "That was the last one. You know every trick!",
  ideas: {
    regions: {
      only: "When a region, row or column has one square left, its queen goes there.",
      locked:
        "A region that lies within one line uses that line up. It works the other way round too.",
      ways: "If a queen would leave a region or line with no safe square, it can’t stand there.",
      ...shared,
    },
    stars: {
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
    place: "Drag the marked piece to its outline.",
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
