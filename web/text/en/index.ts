/** Every word of the interface. Another language is another object of the type `Text`. */
import type { CatalogId, Cell, Reason } from "../../generated/messages";
import { clock } from "../formats";
import { assistance, heat, hints } from "./coaching";
import { maker } from "./modes";
import { notes } from "./notes";
import { own, storage } from "./own";
import { cell, counted, list, month, number, weekday } from "./phrases";
import { reasons } from "./reasons";
import { stars } from "./stars";

export * from "./dialogs";
export { insights } from "./insights";
export * from "./pips";
export { pipsHints } from "./pipsHints";
export * from "./ranges";
export * from "./solids";
export * from "./teaching";
export * from "./times";
export * from "./toys";

export type PuzzleWords = Record<CatalogId, [title: string, about: string]>;

export const text = {
  name: "Promising",
  pageTitle: (title: string) => `${title} · Promising`,
  number,
  month,
  weekday,
  clock,
  back: "Back",
  close: "Close",
  dismiss: "Dismiss",
  language: "Language",
  update: { ready: "A new version is here. Your games are safe.", take: "Update" },
  // The English ones are in the catalogue's files.
  puzzles: null as PuzzleWords | null,

  gallery: {
    tagline: "Puzzles that always know whether you can still win.",
    progress: (solved: number, all: number) => `${solved} of ${all} solved`,
    solved: "Solved",
    exhibit: "Impossible! See why",
    levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
    kinds: {
      queens: "Chess queens",
      regions: "Queens",
      edges: "Edge matching",
      square: "Pieces",
      hex: "Hexagons",
      triangle: "Triangles",
      cube: "Cubes",
      ball: "Balls",
    },
    footer: "The solver is Python, right in your browser. Nothing leaves your device.",
    about: "About",
    notices: "Licences",
  },

  // The rest of the Learn view's words load with it, from `text/learn.ts`.
  learn: {
    title: "Learn backtracking",
    tagline: "Watch the search work, in seven short lessons",
    lessons: {
      "rising-rows": "Knowing when to stop",
      queens: "Queens and the tree",
      orders: "The list of orders",
      "wasted-work": "Wasted work",
      race: "A race of four searches",
      "your-own": "Write your own test",
      workbench: "Any problem",
    },
    showSearch: "Show the search",
    unloaded: "This part didn’t load. Check your connection and reload.",
  },

  // The rest load with their screens, from `text/sharing.ts`.
  share: { title: "Share" },

  missing: { title: "There is no such puzzle", body: "The link may be mistyped or cut short." },
  linkFaults: {
    cut_off: [
      "This link is cut off",
      "Its end is missing. Copy the whole link, up to its last slash, or ask for the puzzle file.",
    ],
    foreign: [
      "This link holds no puzzle",
      "It got changed on the way, or isn’t one of ours. Ask for it again.",
    ],
    newer: [
      "This link needs a newer Promising",
      "Reload the page to get the latest version, or ask for the puzzle file.",
    ],
    oversized: ["This link is too large", "It holds more than the page can show."],
  },
  notKept: {
    title: "That puzzle can’t be played here",
    body: "It’s unfinished, too large, or saved in another browser. To send a puzzle, use Share.",
  },

  play: {
    gallery: "All puzzles",
    more: "More",
    board: "Board",
    zoom: "Zoom",
    queensTitle: (size: number) => (size === 1 ? "1 queen" : `${size} queens`),
    size: "Board size",
    sizeOption: (size: number) => `${size} × ${size}`,
    hint: "Hint",
    skip: "Skip the reason",
    ask: "Ask about a cell or piece",
    check: "Check",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    analyse: "Analyse",
    review: "Review",
    next: "Next puzzle",
    tray: "Pieces",
    copies: (left: number) => `×${left}`,
    queensPlaced: (placed: number, size: number) => `${placed} of ${counted(size, "queen")}`,
  },

  trial: {
    begin: "Try",
    keep: "Keep",
    discard: "Discard",
    isOn: "Trying: all that you do is in pencil, until you keep or discard it.",
    kept: "Trial kept.",
    discarded: "Trial discarded.",
    ended: "Trial over.",
    pencilled: "pencilled",
    crossOut: { queen: "Cross out its first queen", star: "Cross out its first star" },
  },

  cellNames: {
    printed: (caption: string) => `the cell “${caption}”`,
    counted: (row: number, place: number) => `cell ${place} from the left in row ${row}`,
  },

  sizes: {
    tiling: (cells: number, pieces: number) =>
      `${counted(cells, "cell")}, ${counted(pieces, "piece")}`,
    edges: (tiles: number) => counted(tiles, "tile"),
  },

  keyNames: {
    ArrowUp: "↑",
    ArrowRight: "→",
    ArrowDown: "↓",
    ArrowLeft: "←",
    Escape: "Esc",
  } as Record<string, string>,

  tools: {
    turn: "Turn",
    flip: "Flip",
    putBack: "Put back",
    takeNext: "Take the next piece",
    shift: ["Shift all up", "Shift all right", "Shift all down", "Shift all left"],
    queen: "Place or remove a queen",
    cross: "Make or rub out a cross",
    previousWay: "Previous way",
    nextWay: "Next way",
    place: "Place",
    done: "Done",
    otherPieces: "Other pieces",
    rubOut: "Rub out",
  },

  cubes: {
    layer: (layer: number) => (layer === 0 ? "Layer 1, bottom" : `Layer ${layer + 1}`),
  },

  verdicts: {
    pending: "Checking…",
    unchecked: "Not checked",
    promising: "Promising",
    dead_end: "Dead end",
    conflict: "Clash",
    solved: "Solved!",
    unknown: "Can’t tell",
    hopeless: "Dead end: no solution exists",
    left: (count: string) => `${counted(count, "solution")} left`,
    atLeast: (count: string) => `at least ${counted(count, "solution")}`,
    counting: (count: string) => `at least ${number(count)}…`,
    withTurns: (count: string, all: string) => `${count} (${number(all)} with the board turned)`,
    separator: ": ",
  },

  reason: (reason: Reason) => reasons[reason.code](reason),

  dominoColours: ([dark, light]: number[]) =>
    `Each domino covers one dark and one light cell, but ${dark} dark and ${light} light are free.`,
  queenClashes: {
    line: "The marked queens share a row or a column.",
    touch: "The marked queens touch.",
    region: "The marked queens share a region.",
    attack: "The marked queens attack each other.",
  },

  solver: {
    loading: "Loading the solver",
    meanwhile: "Go ahead and play.",
    failed: "The solver has stopped",
    undelivered: "The solver didn’t download",
    unstartable: "The solver can’t run here",
    needs: "It needs WebAssembly. You can still play.",
    kept: "You can still play.",
    retry: "Retry",
    refused: (cause: string) => `The solver can’t take this puzzle: ${cause}`,
  },

  hints,
  heat,
  assistance,
  maker,
  own,
  storage,
  stars,
  notes,

  refusals: {
    given: "That one is part of the puzzle, so it stays.",
    blocked: "That square is blocked.",
    no_room: "The piece doesn’t fit there.",
    no_room_to_turn: "No room for that here, so the piece is in your hand.",
    no_other_way: "It has no other way to lie here.",
    taken: "That spot is taken. Try a free cell, or put this piece back.",
    empty_hand: "Choose a piece from the tray first.",
    paint_more: "Paint the rest of the piece, or take one from the tray.",
    paint_on: "Placed! Keep painting for a bigger piece, or press Done.",
    paint_likely: "Placed! If you meant something else, paint on or press Other pieces.",
    paint_which:
      "Those taps fit other pieces too. Are the outlined ones right? Press Done, or Other pieces.",
    noting: "Sweep a few squares to say “exactly one in here”. Press a note to rub it out.",
    numbering: "Press an empty cell, and then the numbers that it may hold.",
    zoomed: "Move the board with two fingers, or scroll it.",
    no_such_piece: "None of your pieces fits that. Press a cell to rub it out.",
  },

  rules: {
    queens: "No two queens may share a row, a column or a diagonal.",
    regions: "One queen in each row, column and region. No two may touch.",
    exact: "Fill the board with all the pieces.",
    gaps: "Place every piece. Some cells stay empty.",
    spares: "Fill the board. Some pieces are left over.",
    same: "Touching edges must match.",
    opposite: "Every head must meet its own tail.",
    border: "Dark edges go along the frame.",
    turns: {
      flip: "Pieces can turn and flip.",
      rotate: "Pieces can turn, but not flip.",
      none: "Pieces can’t turn.",
    },
    solid: "Pick a piece, then press where it goes.",
    tileTurns: { rotate: "Tiles can turn.", none: "Tiles can’t turn." },
  },

  firstTime: {
    queens: "Press a square to place a queen.",
    regions: "Press once for a cross, twice for a queen.",
    flat: "Drag a piece in, or paint its cells.",
    cubes: "You can also tap the solid to paint a piece.",
    edges: "Drag a tile in, or press it and then a cell.",
    next: "We’ll tell you if you can still win. Stuck? Press Hint.",
    check: "Press Check to see if you can still win. Stuck? Press Hint.",
  },

  help: {
    title: "How to play",
  },

  solutions: {
    title: "Solutions",
    counting: "Counting…",
  },

  // Mostly for screen readers.
  spoken: {
    cell,
    cells: (cells: Cell[]) => cells.map(cell).join("; "),
    facts: (facts: string[]) => facts.join(", "),
    sentences: (sentences: string[]) => sentences.join(" "),
    empty: "empty",
    queen: "queen",
    given: "given",
    blocked: "blocked",
    crossed: "crossed out",
    attacked: "attacked",
    clash: "clash",
    painted: "painted",
    outlined: "outlined",
    pinned: "pinned",
    pointing: ["pointing down", "pointing up"],
    region: (name: string) => `region ${name}`,
    piece: (name: string) => `piece ${name}`,
    shape: (cells: string) => `shaped ${cells}`,
    left: (count: number) => (count === 0 ? "placed" : `${count} left`),
    tile: (tile: number, [north, east, south, west]: string[]) =>
      `tile ${tile}: top ${north}, right ${east}, bottom ${south}, left ${west}`,
    frame: "frame",
    creatures: { fish: "fish", turtle: "turtle", bee: "bee", fox: "fox" },
    half: (creature: string, half: "head" | "tail") => `${creature} ${half}`,
    motifs: {
      circle: "circle",
      diamond: "diamond",
      stripes: "stripes",
      star: "star",
      square: "square",
      ring: "ring",
      cross: "cross",
      dots: "dots",
    },
    at: (what: string, where: string) => `${what} on ${where}`,
    placed: (moves: string[]) => `Placed ${list(moves)}.`,
    removed: (moves: string[]) => `Removed ${list(moves)}.`,
    many: (count: number) => counted(count, "move"),
    holding: (what: string) => `Holding ${what}.`,
    wouldCover: (cells: string) => `would cover ${cells}`,
  },
};

export type Text = typeof text;
