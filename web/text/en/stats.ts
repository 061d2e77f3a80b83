import { number } from "./phrases";

export const stats = {
  dailies: "Dailies",
  endless: "Endless",
  collection: "The collection",
  madeToOrder: "Made to order",
  solved: "Solved",
  streak: "Streak",
  longest: "Longest",
  best: "Best",
  usual: "Usual",
  count: (solved: number) => `${number(solved)} solved`,
  none: "Solve one, and your time shows up here.",
  kept: "All this stays on your device, and goes into your backup.",
};
