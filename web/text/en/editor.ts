import type { Cell } from "../../generated/messages";
import type { Labelled } from "../formats";
import { cell, counted, list, number, subject } from "./phrases";

export { pipsEditor } from "./pipsEditor";

const SIDES = ["top", "right", "bottom", "left"];

const crosses = (count: number) => (count === 1 ? "1 cross" : `${number(count)} crosses`);

export const editor = {
  start: {
    question: "What kind is it?",
    existing: "Or start from a puzzle",
    copy: "Edit a copy",
    missing: "That puzzle isn’t saved in this browser. You can make a new one.",
    tooLarge: "This puzzle is too large to edit here. You can make a new one.",
  },

  title: "Title",
  about: "Description",
  rules: "Rules and description",
  play: "Play",
  challenge: "Make it a challenge",
  removeGivens: (count: number) => `Remove ${counted(count, "given")}`,
  removeMoves: (count: number) => `Remove ${counted(count, "move")}`,
  removeCrosses: (count: number) => `Remove ${crosses(count)}`,
  lost(...counts: [given: number, moves: number, crosses: number]) {
    const parts = [counted(counts[0], "given"), counted(counts[1], "move"), crosses(counts[2])];
    return `That removed ${list(parts.filter((_, at) => counts[at]))}. Undo brings everything back.`;
  },
  answer: "Answer",
  rows: "Rows",
  columns: "Columns",
  layers: "Layers",
  lengths: {
    layers: (count: number) => counted(count, "layer"),
    rows: (count: number) => counted(count, "row"),
    columns: (count: number) => counted(count, "column"),
  },
  turning: "Turning",

  lacks: {
    board: "Drag across the cells to draw the board.",
    pieces: "Take pieces from a set, or draw your own.",
    regions: (painted: number, needed: number) =>
      painted < needed
        ? `${painted} of ${needed} regions. Press +, then paint the next.`
        : `There are ${painted} regions, and only ${needed} rows. Paint over some.`,
    sides: (left: number) => `Label the marked side. ${counted(left, "side")} to go.`,
  },

  findings: {
    unfinished: "Not finished yet",
    oversized: "Too large for the page",
    shrink: "Make the board smaller, or use fewer pieces.",
    meanwhile: "You can keep editing.",
    none: "No solution",
    one: "One solution",
    fair: "It’s a fair puzzle, ready to play.",
    mustGuess: "One up to symmetry, but a player must guess.",
    withTurns: (count: string) => `${number(count)} with turns.`,
    withMirrors: (count: string) => `${number(count)} with turns and mirrors.`,
    exactly: (count: string) => counted(count, "solution"),
    atLeast: (count: string) => `At least ${counted(count, "solution")}`,
    several: "More than one solution",
    solvable: "It has a solution",
    differ: "Two differ where marked.",
    allTilesDiffer: "Two differ in every tile.",
    challenging: "Choosing givens…",
    wouldSolve: "they would leave nothing to solve",
    noChallenge: (cause: string) => `No givens were added: ${cause}.`,
  },

  grade: {
    hardest: "Hardest step",
    needs: (names: string) => `Techniques: ${names}`,
    trialAndError: "Trial and error",
    stuck: "None of the techniques finds a step here, so a player has to try moves out.",
    upToSymmetry: "Turns and mirror images of a move count as one.",
  },

  mend: {
    title: "Mend",
    another: "Another",
    cancel: "Cancel",
    done: "Done",
    level: "Level",
    anyLevel: "Any level",
    before: "Show before",
    givens: "Add givens instead",
    how: {
      borders: "Borders move until just one solution is left.",
      rules: "Rules change until just one solution is left.",
    },
    pin: "Press a region to pin it, and it stays as it is.",
    pins: (count: number) => `${counted(count, "region")} pinned`,
    pinned: "pinned",
    searching: "Searching…",
    changed: {
      borders: (count: number) => `${counted(count, "square")} moved to another region.`,
      rules: (count: number) => `The rule changed on ${counted(count, "cell")}.`,
    },
    marked: "Dashes mark the change, and Undo takes it back.",
    was: (region: string) => `changed, before: ${region}`,
    becomes: (region: string) => `changed, after: ${region}`,
    dropped: "The puzzle changed, so the search stopped.",
    needless: "Nothing to mend",
    chooseLevel: "It has one solution as it is. Choose another level.",
    nothing: "No mend found",
    noOther: "No other mend found",
    advice: {
      pins: "Pin fewer regions.",
      level: "Choose another level, or any.",
      again: "Try again, or change the board a little by hand.",
    },
    hopeless: "It can’t be mended",
    causes: {
      cover: "Dominoes can’t cover this board, whatever its rules. Change its shape.",
      twins:
        "Wherever these dominoes lie, they can show the same numbers in a second way, and no rule can tell the two apart. Change a domino.",
      pinned: "With these regions pinned, it can’t have just one solution. Pin fewer.",
    },
  },

  compare: {
    open: "Compare",
    title: "Two solutions",
    solution: (index: number) => `Solution ${index + 1}`,
    only: (moves: string[]) => `Only this one has: ${moves.join(". ")}.`,
    differs: "two solutions differ here",
  },

  queens: {
    rule: "Rule",
    rules: { queens: "Classic queens", regions: "One queen per region" },
    starRule: (stars: number) => `${stars} stars per region`,
    stars: "Stars",
    starsOption: (stars: number) => (stars === 1 ? "1 queen per row" : `${stars} stars per row`),
    star: "Given star",
    brushes: "What to paint",
    queen: "Given queen",
    blocked: "Blocked square",
    region: (name: string) => `Region ${name}`,
    newRegion: "New region",
  },

  tiles: {
    parts: "What to draw",
    area: (board: number, pieces: number) =>
      `The board has ${counted(board, "cell")}, and the pieces cover ${number(pieces)}.`,
    piece: (name: string) => `Piece ${name}`,
    draw: "Draw a piece",
    sets: "Standard pieces",
    name: "Name",
    badName: "Each piece needs its own name.",
    copies: "Copies",
    fewest: "Copies that must be used",
    fewestOption: (count: number, of: number) =>
      count === of ? "Use all" : count === 0 ? "Use any" : `Use ${number(count)} or more`,
    copiesOption: (count: number) => (count === 1 ? "1 copy" : `${number(count)} copies`),
    remove: "Remove",
    clear: "Clear",
    fill: "Fill",
    drawn: "drawn",
    notDrawn: "not drawn",
    brush: "What to put on the board",
    brushes: { cells: "Cells", labels: "Labels", blockers: "Blockers", givens: "Givens" },
    how: {
      labels: "Press or drag to write. 1, A1, Jan and Sun count on.",
      blockers: "Press cells to block them",
      choices: (place: string) => `Where the blocker on ${place} may go`,
      given: (piece: Labelled) =>
        `Paint the cells of ${subject(piece)}. Press a given to remove it.`,
      misshapen: (piece: Labelled) =>
        `That isn’t the shape of ${subject(piece)}. Press a cell to rub it out.`,
      noneLeft: "No piece is left to place.",
    },
    nextLabel: "Next label",
    blocker: "blocker",
    marked: "marked",
    look: "Look of the pieces",
    looks: { plain: "Plain pieces", beads: "Round beads" },
    goal: "Goal",
    goals: {
      exact: "Fill it exactly",
      gaps: "Cells may stay empty",
      spares: "Pieces may be spare",
      free: "Any pieces, on any cells",
    },
    turns: { flip: "Turn and flip", rotate: "Turn only", none: "No turning" },
    addAll: (count: number) => (count === 1 ? "Add it" : `Add all ${count}`),
    pick: "Add a whole set, or pick the pieces you have.",
    choices: {
      open: "Find pieces with one solution",
      title: "Choose the pieces",
      about:
        "Each choice fills your board in just one way, apart from turns and mirror images. Press one to make it your pieces.",
      set: "Set to choose from",
      list: "Choices",
      take: (names: string[]) => `Take ${names.join(", ")}`,
      searching: "Searching…",
      cancel: "Cancel",
      again: "Search again",
      all: (count: number) => `${counted(count, "choice")}. There are no others.`,
      none: "No choice from this set fills the board in just one way. Try another set or board.",
      cutShort: (count: number) =>
        `The search stopped at ${counted(count, "choice")}. There may be more.`,
      noneYet: "The search stopped before it found a choice. There may still be some.",
    },
    setNames: {
      dominoes: "Domino",
      trominoes: "Trominoes",
      tetrominoes: "Tetrominoes",
      pentominoes: "Pentominoes",
      hexominoes: "Hexominoes",
      trihexes: "Trihexes",
      tetrahexes: "Tetrahexes",
      pentahexes: "Pentahexes",
      pentiamonds: "Pentiamonds",
      hexiamonds: "Hexiamonds",
      heptiamonds: "Heptiamonds",
      soma: "Soma pieces",
      tetracubes: "Tetracubes",
      pentacubes: "Pentacubes",
      beads: "Twelve bead pieces",
      tetraspheres: "Tetraspheres",
    },
  },

  edges: {
    tiles: "Tiles",
    labels: "Labels",
    label: (label: string) => `Label ${label}`,
    more: "More labels",
    digits: "Numbers",
    erase: "Rub out",
    side: (tile: number, side: number, label: string) =>
      `tile ${tile}, ${SIDES[side]}: ${label || "blank"}`,
    givenAt: (at: Cell) => `given at ${cell(at)}`,
    givens: "Givens",
    how: {
      place: "Press a tile, then its cell.",
      turn: "Press a given to turn it. After its last turn it comes off.",
      misfit: (tile: number) => `Tile ${tile} doesn’t fit there.`,
    },
    match: "Match rule",
    matches: { opposite: "Heads meet tails", same: "Like meets like" },
    turns: { rotate: "Tiles may turn", none: "No turning" },
    border: "Border",
    noBorder: "Any outer edges",
    borderOption: (label: string) => `Outer edges show ${label}`,
  },
};
