import type { path as english } from "../en/path";

export const path: typeof english = {
  title: "Der Pfad",
  pitch: "Ein Kniff nach dem anderen",
  allChapters: "Alle Kapitel",
  stats: "Statistik",
  finished: "Alles geschafft!",
  level: (chapter, number) => `${chapter} · ${number}`,
  welcome: {
    title: "Dein erstes Rätsel",
    pitch: "Dauert eine Minute. Wir zeigen dir, wie.",
    play: "Spielen",
  },
};
