import type { path as english } from "../en/path";

const shared = {
  "locked-two": "Zwei eingesperrt",
  "locked-many": "Viele eingesperrt",
  "what-if": "Was wäre, wenn",
};
const pieces = {
  only: "Einzige Wahl",
  "only-place": "Einziger Platz",
  "others-fail": "Ausschluss",
  "look-ahead": "Vorausdenken",
};

export const path: typeof english = {
  title: "Der Pfad",
  pitch: "Ein Kniff nach dem anderen",
  allChapters: "Alle Kapitel",
  stats: "Statistik",
  finished: "Alles geschafft!",
  level: (chapter, number) => `${chapter} · ${number}`,
  series: { regions: "Damen", stars: "Zwei Sterne", tiles: "Teile", edges: "Legespiel" },
  chapters: {
    regions: { only: "Einzige Wahl", locked: "Eingesperrt", ways: "Zu nah", ...shared },
    stars: {
      blocks: "Blöcke",
      ways: "Was passt?",
      "two-lines": "Blöcke in zwei Reihen",
      squeeze: "Engpass",
      ...shared,
    },
    tiles: pieces,
    edges: pieces,
  },
  welcome: {
    title: "Dein erstes Rätsel",
    pitch: "Dauert eine Minute. Wir zeigen dir, wie.",
    play: "Spielen",
  },
};
