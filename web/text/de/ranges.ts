import type { ranges as en } from "../en/ranges";

export const ranges: typeof en = {
  free: "Lege Teile, bis keins mehr passt. Felder dürfen frei bleiben.",
  gaps: "Felder dürfen frei bleiben.",
  fill: "Fülle das Brett.",
  needed: (pieces) => `Lege mindestens: ${pieces}.`,
  area: (free, needed) =>
    `Die Teile, die du noch legen musst, bedecken ${needed}, aber es ist nur Platz für ${free}.`,
};
