import type { SeriesName } from "../../generated/messages";

export type Chapters = Record<string, [title: string, idea: string]>;

interface SeriesWords {
  name: string;
  daily: string;
  nextToday: string;
  chapters: Chapters;
}

const ofRegions: Chapters = {
  "locked-two": [
    "Two locked in",
    "Two regions within two lines use both lines up. Two lines within two regions use both regions up.",
  ],
  "locked-many": ["Many locked in", "Three or more regions within as many lines use them all up."],
  "what-if": [
    "What if",
    "Try a square in your head, and follow it. If something breaks, cross it out.",
  ],
};

const ofPieces = (piece: string): Chapters => ({
  only: ["Only choice", `Find a cell that only one ${piece} can fill, in only one way.`],
  "only-place": ["Only place", `Find a ${piece} that fits in only one place.`],
  "others-fail": [
    "All others fail",
    "Try each way to fill a spot. If all but one get stuck at once, take that one.",
  ],
  "look-ahead": [
    "Look ahead",
    "Follow each choice for a few moves. Take the one that doesn’t get stuck.",
  ],
});

export const seriesWords: Record<SeriesName, SeriesWords> = {
  regions: {
    name: "Queens",
    daily: "Daily queens",
    nextToday: "Next up: today’s queens",
    chapters: {
      only: [
        "Only choice",
        "When a region, row or column has one square left, its queen goes there.",
      ],
      locked: [
        "Locked in",
        "A region within one line uses that line up. A line within one region uses that region up.",
      ],
      ways: [
        "Too close",
        "If a queen would leave a region or line with no safe square, it can’t stand there.",
      ],
      ...ofRegions,
    },
  },
  stars: {
    name: "Two stars",
    daily: "Daily stars",
    nextToday: "Next up: today’s stars",
    chapters: {
      blocks: [
        "Blocks",
        "A 2×2 block holds one star at most. If a region fits in two blocks, each gets a star.",
      ],
      ways: [
        "Ways to fit",
        "Two stars fit a small region in only a few ways. See what those ways have in common.",
      ],
      "two-lines": [
        "Blocks in two lines",
        "A 2×2 block holds one star at most. Two lines with four blocks have a star in each.",
      ],
      squeeze: [
        "Squeeze",
        "Count the stars that other regions can give to some lines. The last one makes up the rest.",
      ],
      ...ofRegions,
    },
  },
  tiles: {
    name: "Pieces",
    daily: "Daily pieces",
    nextToday: "Next up: today’s pieces",
    chapters: ofPieces("piece"),
  },
  edges: {
    name: "Edges",
    daily: "Daily edges",
    nextToday: "Next up: today’s edges",
    chapters: ofPieces("tile"),
  },
  pips: {
    name: "Dominoes",
    daily: "Daily dominoes",
    nextToday: "Next up: today’s dominoes",
    chapters: {
      "one-fit": [
        "Only one fits",
        "Find a cell that only one domino fits, or a domino that has only one place.",
      ],
      "lone-pair": [
        "No other partner",
        "A cell with one free neighbour must share a domino with it.",
      ],
      "one-sum": [
        "Only one sum",
        "See which halves in the tray can make a region’s sum. There may be just one way.",
      ],
      "equal-count": ["Enough halves", "An equal region needs a number that is on enough halves."],
      "no-match": [
        "Nothing across",
        "If no domino fits across to a neighbour, the cell must pair with another one.",
      ],
      "few-fit": [
        "Whichever fits",
        "If only a few dominoes fit a spot, see what they have in common.",
      ],
      "odd-split": ["Odd cells out", "A domino must not cut off an odd number of cells."],
      "few-sums": [
        "Few sums",
        "List the ways to make a region’s sum. A number that is in none of them stays out.",
      ],
      "spoken-for": [
        "Spoken for",
        "When all the halves of a number are needed, no other cell can have one.",
      ],
      "only-homes": [
        "Nowhere else",
        "If a number has only as many cells as halves, each of those cells gets one.",
      ],
      taken: ["Needed elsewhere", "A domino that some cells can’t do without can go nowhere else."],
      "pip-total": [
        "All the pips",
        "Add up the tray, and take away what the sums need. The other cells hold the rest.",
      ],
      suppose: [
        "What if",
        "Try a domino in your head, and follow it. If something breaks, it can’t lie there.",
      ],
    },
  },
};
