/** The few words for a tiling whose pieces have ranges. They are too few for a download each. */
import { language } from "./language";

const en = {
  free: "Lay any pieces. Cells may stay empty.",
  gaps: "Cells may stay empty.",
  fill: "Fill the board.",
  needed: (pieces: string) => `Use at least: ${pieces}.`,
  area: (free: number, needed: number) =>
    `The pieces that you must still use cover ${needed}, but there is room for only ${free}.`,
};

const de: typeof en = {
  free: "Lege beliebige Teile. Felder dürfen frei bleiben.",
  gaps: "Felder dürfen frei bleiben.",
  fill: "Fülle das Brett.",
  needed: (pieces) => `Lege mindestens: ${pieces}.`,
  area: (free, needed) =>
    `Die Teile, die du noch legen musst, bedecken ${needed}, aber es ist nur Platz für ${free}.`,
};

const ko: typeof en = {
  free: "조각을 마음대로 놓으세요. 빈칸이 남아도 돼요.",
  gaps: "빈칸이 남아도 돼요.",
  fill: "판을 채우세요.",
  needed: (pieces) => `꼭 써야 하는 조각: ${pieces}.`,
  area: (free, needed) => `꼭 써야 하는 조각은 ${needed}칸인데, 남은 자리는 ${free}칸이에요.`,
};

export const ranges = { en, de, ko }[language];
