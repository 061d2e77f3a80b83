import type { Series } from "../../catalog/bank";

/** Something for each chapter of each series. */
export type ByChapter = Record<Series, Record<string, string>>;

const shared = {
  "locked-two": "Two locked in",
  "locked-many": "Many locked in",
  "what-if": "What if",
};
const pieces = {
  only: "Only choice",
  "only-place": "Only place",
  "others-fail": "All others fail",
  "look-ahead": "Look ahead",
};

export const path = {
  title: "The path",
  pitch: "One new trick at a time",
  allChapters: "All chapters",
  stats: "Statistics",
  finished: "All done!",
  level: (chapter: string, number: number) => `${chapter} · ${number}`,
  series: { regions: "Queens", stars: "Two stars", tiles: "Pieces", edges: "Edges" },
  chapters: {
    regions: { only: "Only choice", locked: "Locked in", ways: "Too close", ...shared },
    stars: {
      blocks: "Blocks",
      ways: "Ways to fit",
      "two-lines": "Blocks in two lines",
      squeeze: "Squeeze",
      ...shared,
    },
    tiles: pieces,
    edges: pieces,
  } as ByChapter,
  welcome: {
    title: "Your first puzzle",
    pitch: "It takes a minute. We’ll show you how.",
    play: "Play",
  },
};
