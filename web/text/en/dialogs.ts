import { counted, number } from "./phrases";

export const dialogs = {
  howTo: [
    "Hint shows where to look, then why, then what to do. “Do it” plays it for you.",
    "Wondering about a cell or piece? Press the magnifier, then press it.",
    "Explain walks you through the whole solution, without touching your game.",
  ],
  letters: ["Letter shortcuts", "Turn them off if voice control or a screen reader sets them off."],
  assistance: {
    live: [
      "Live verdict",
      "See after every move if you can still win. Or turn it off, and press Check.",
    ],
    heat: ["Heat map", "See how many solutions each move would leave."],
    autoCross: ["Automatic crosses", "Cross out every square that a queen or star rules out."],
    sound: ["Sound and vibration", "A soft tap as each move lands."],
    spoiler: "Careful: it gives the answer away.",
    everywhere: "Everywhere",
    scopes: {
      catalog: "In the collection",
      generated: "On the path and in new puzzles",
      picture: "In puzzles from a picture",
      daily: "In the dailies",
    },
  },
  solutions: {
    none: "No solution is left from here.",
    total: (count: string) => `${counted(count, "solution")} from here`,
    atLeast: (count: string) => `At least ${counted(count, "solution")} from here`,
    distinct: (count: string) => `${number(count)} if turns and mirrors don’t count`,
    inAll: (count: string) => `${counted(count, "solution")} in all`,
    atLeastInAll: (count: string) => `At least ${counted(count, "solution")} in all`,
    onlyDistinct: "Only distinct ones",
    distinctSoFar: (count: string) => `At least ${number(count)} distinct`,
    guard: "Careful, this may spoil the puzzle.",
    reveal: "Show solutions",
    searching: "Searching…",
    timedOut: "We found no more in time.",
    previous: "Previous solution",
    next: "Next solution",
    position: (index: number, count?: string) =>
      `Solution ${number(index + 1)}${count ? ` of ${number(count)}` : ""}`,
  },
};
