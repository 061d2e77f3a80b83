export const ranges = {
  free: "Lay pieces until no more fit. Cells may stay empty.",
  gaps: "Cells may stay empty.",
  fill: "Fill the board.",
  needed: (pieces: string) => `Use at least: ${pieces}.`,
  area: (free: number, needed: number) =>
    `The pieces that you must still use cover ${needed}, but there is room for only ${free}.`,
};
