import { COLOURS, inFull, number, solutionsInFull } from "./phrases";

export const dialogs = {
  help: {
    keys: "Keyboard",
    queens: [
      "Press a square to place a queen, and again to remove it. Drag a queen to move it.",
      "Drag across squares, or right-click, to cross them out.",
    ],
    regions: [
      "Press a square once for a cross, twice for a queen, and a third time to clear it.",
      "Drag across squares to cross out many.",
    ],
    flat: [
      "Drag a piece to the board, or press it and then press a cell.",
      "Press a placed piece to pick it up, or drag it off the board.",
    ],
    painting: "Copying a real board? With no piece in hand, paint each piece’s cells.",
    turning: "To turn a piece, press it again in the tray, or right-click on the board.",
    cubes: [
      "Pick a piece, then press the cells it should fill, on the solid or on any layer.",
      "Or flick through the ways it fits, and press Place.",
      "Press a placed piece to pick it up.",
      "Drag the solid to turn it. The arrows beside it peel off layers.",
    ],
    move: ["Arrow keys", "Move over the board"],
    press: ["Enter, Space", "Press the cell"],
    stars: "Press a square once for a cross, twice for a star, and a third time to clear it.",
  },
  howTo: [
    "Hint shows where to look. Press it again for why, for what to do, and to have it done.",
    "Wondering about a cell or piece? Press the magnifier, then press it.",
    "Analyse explains the whole solution or reviews your moves, without touching your game.",
    "On a phone, the magnifier, Analyse and any tool that has no room are under More (…).",
  ],
  letters: ["Letter shortcuts", "Turn them off if voice control or a screen reader sets them off."],
  assistance: {
    live: [
      "Live verdict",
      "See after every move if you can still win. Or turn it off, and press Check.",
    ],
    heat: ["Heat map", "See how many solutions each move would leave."],
    autoCross: ["Automatic crosses", "Cross out every square that a queen or star rules out."],
    timer: ["Show the time", "Your time is kept either way."],
    attacked: ["Attacked squares", "Put a dot on every square that a queen or star attacks."],
    regionLetters: ["Letters", "Name the regions by letters as well as colours."],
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
  analyse: {
    explain: "Walk through the solution, reason by reason.",
    review: "Look back over your moves.",
    solutions: "Count those that are left, or see them.",
    search: "Watch the computer try, fail and back up.",
    exactCover: "Exact cover",
    forProgrammers: "For programmers: the puzzle for other solvers.",
    dlx: "Your position as an exact-cover problem, in the text format of Knuth’s DLX programs.",
  },
  colours: {
    title: "Piece colours",
    how: "Match your own toy: press a piece, then its colour.",
    of: (name: string) => `Colour of piece ${name}`,
    reset: "Usual colours",
    names: COLOURS,
  },
  solutions: {
    none: "No solution is left from here.",
    total: (count: string) => `${solutionsInFull(count)} from here`,
    atLeast: (count: string) => `At least ${solutionsInFull(count)} from here`,
    distinct: (count: string) => `${inFull(count)} if turns and mirrors don’t count`,
    inAll: (count: string) => `${solutionsInFull(count)} in all`,
    atLeastInAll: (count: string) => `At least ${solutionsInFull(count)} in all`,
    onlyDistinct: "Only distinct ones",
    distinctSoFar: (count: string) => `At least ${number(count)} distinct`,
    guard: "Careful, this may spoil the puzzle.",
    reveal: "Show solutions",
    searching: "Searching…",
    timedOut: "We found no more in time.",
    previous: "Previous solution",
    next: "Next solution",
    own: "Your solution",
    position: (index: number, count?: string) =>
      `Solution ${number(index + 1)}${count ? ` of ${number(count)}` : ""}`,
  },
};

export type Help = typeof dialogs.help;
