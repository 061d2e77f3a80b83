/** Number dominoes, in play. */
export const pips = {
  name: "Number dominoes",
  rules: "Lay all the dominoes, so that each region keeps its rule.",
  size: (dominoes: number) => (dominoes === 1 ? "1 domino" : `${dominoes} dominoes`),
  firstTime: "Drag a domino in. Press it in the tray again to turn it.",
  domino: ([first, second]: number[]) => `domino ${first}–${second}`,
  lying: ([first, second]: number[], isUpright: boolean) =>
    `domino with ${first} ${isUpright ? "above" : "left of"} ${second}`,
};
