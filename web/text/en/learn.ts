import type { Cell, PruneCode } from "../../generated/messages";
import { capital } from "../formats";
import { cell, counted, inFull, magnitude, number } from "./phrases";

export { lessons } from "./lessons";

const queenIn = ([row, column]: Cell, byColumns: boolean) =>
  `the queen in ${byColumns ? `column ${column + 1}` : `row ${row + 1}`}`;

/** Why a try fails. `other` names the first of the cells that the reason points at. */
const objections: Record<PruneCode, (other: string) => string> = {
  not_rising: (other) => `not above ${other}, so the rest of the row is skipped`,
  blocked: () => "the square is blocked",
  row: (other) => `in the same row as ${other}`,
  column: (other) => `in the same column as ${other}`,
  diagonal: (other) => `on a diagonal with ${other}`,
  touching: (other) => `touches ${other}`,
  region: (other) => `in the same region as ${other}`,
  off_board: () => "it sticks out of the board",
  overlap: (other) => `it overlaps what is on ${other}`,
  wrong_way: () => "its first triangle points the wrong way",
  mismatch: (other) => `it doesn’t match the tile on ${other}`,
  border: () => "it doesn’t match the frame",
  broken_rule: (other) => `it breaks the rule of the region at ${other}`,
  dead_end: (other) => `a dead end, since nothing could then fill ${other}`,
  your_test: () => "your test says no",
};

export const learn = {
  lessons: "Lessons",
  numbered: (index: number, title: string) => `${index}. ${title}`,
  nextLesson: "Next lesson",
  toPuzzles: "Play a puzzle",
  backToGame: "Back to the game",
  views: { search: "Search", race: "Race" },
  puzzle: "Puzzle",
  fromHere: (moves: number) =>
    moves === 0
      ? "The search starts from scratch. Careful: it gives solutions away."
      : `The search goes on from your ${counted(moves, "move")}. Careful: it gives solutions away.`,
  leftOut: (moves: number) => `It leaves out ${counted(moves, "move")} that broke a rule.`,
  wholeLesson: "Open the full lesson",
  test: "Test",
  tests: { textbook: "Textbook test", "dead-ends": "Also dead ends", none: "No pruning" },
  numbering: "Numbering",
  numberings: { rows: "By rows", columns: "By columns" },

  solver: {
    loading: "Loading Python…",
    failed: "Python has stopped.",
    retry: "Try again",
    error: (message: string) => `The search stopped: ${message}.`,
  },

  controls: {
    restart: "Back to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    nextSolution: "Next solution",
    scrub: "Step",
    speed: "Speed",
    perSecond: (steps: number) => `${number(steps)}/s`,
    place: (at: number, known: number, complete: boolean) =>
      `${number(at)} of ${number(known)}${complete ? "" : "+"}`,
  },

  counters: {
    checked: "Checked",
    promising: "Promising",
    letThrough: "Let through",
    doomed: "Doomed",
    solutions: "Solutions",
    accepted: "Accepted",
    atLeast: (count: number) => `${number(count)}+`,
  },

  names: {
    root: "the root",
    choice: (label: string) => `the choice ${label}`,
    value: (label: string, [row]: Cell) => `the ${label} in row ${row + 1}`,
    earlierValue: (value: number) => `the ${value} before it`,
    square: cell,
    queen: queenIn,
    star: (at: Cell) => `the star on ${cell(at)}`,
    line: ([row, column]: Cell, byColumns: boolean) =>
      byColumns ? `column ${column + 1}` : `row ${row + 1}`,
    cell: (index: number) => `cell ${index}`,
    piece: (label: string, place: string) => `${label} on ${place}`,
    tile: (tile: string) => `tile ${tile}`,
    gap: (place: string) => `a gap on ${place}`,
  },

  narration: {
    root: "The search starts at the root, with nothing chosen yet.",
    try: (what: string) => `Try ${what}.`,
    prune: (what: string, code: PruneCode, other: string) =>
      `${capital(what)}: ${objections[code](other)}.`,
    full: (what: string, unit: "row" | "column" | "region", stars: number) =>
      `${capital(what)}: its ${unit} already has ${stars} stars.`,
    place: (what: string) => `${capital(what)}: promising, so go deeper.`,
    doomed: (what: string) => `${capital(what)}: passes the test, but no solution lies below.`,
    backtrack: (what: string) => `Nothing left to try after ${what}, so take it back.`,
    solution: (count: number) => `Solution ${number(count)}: every choice has passed the test.`,
    doomedRoot: "The search starts at the root, which is doomed: no solution lies below.",
    untested: (what: string) => `${capital(what)}: no test until the board is full, so go deeper.`,
    testedLate: "The full board fails.",
    goal: (count: number) => `Solution ${number(count)}: this path has reached the goal.`,
    wrong: "Your test accepts this board, but it isn’t a solution.",
    alreadySolved: "This position is already a solution.",
    over: (solutions: number) => `The search is over, with ${counted(solutions, "solution")}.`,
    overForYou: (answers: number) =>
      `The search is over. Your code accepted ${counted(answers, "answer")}.`,
    paused: (steps: number) => `These are the first ${number(steps)} steps. Play to see more.`,
    searching: "Searching…",
    resting: "No new solution so far. Press Next solution to search on.",
  },

  tree: {
    title: "State-space tree",
    keys: "Arrow keys move between nodes, Enter folds one, and Escape returns to the search.",
    foldFinished: "Fold finished",
    fold: "Fold this",
    unfold: "Unfold this",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    follow: "Follow the search",
    from: (step: number) => `From step ${number(step)} on`,
    labelKey: (label: string, piece: string, way: number) =>
      `${label} = ${piece}, orientation ${way}`,
    run: (count: number) => `×${count}`,
    below: (count: number) => `+${number(count)}`,
    unprunedLegend: { placed: "Let through", doomed: "Let through, but doomed", pruned: "Fails" },
    legend: {
      placed: "Promising",
      doomed: "Promising, but doomed",
      pruned: "Pruned",
      solution: "Solution",
      wrong: "Wrong",
    },
  },

  source: { title: "Python source", test: "The promising test" },

  quiz: {
    title: "What happens next?",
    answers: "Your prediction",
    isPruned: "Is this node pruned?",
    pruned: "Pruned",
    passes: "Passes",
    wasPruned: "It is pruned.",
    passed: {
      rising_rows: "The row still rises.",
      position: "Nothing clashes so far.",
      code: "Your test says yes.",
    },
    spent: (what: string) => `Nothing is left to try below ${what}.`,
    solved: "That’s a solution.",
    whereTo: "From which node does the search try its next choice?",
    nowhere: "It ends",
    noneOfThese: "None",
    wentTo: (what: string) => `It goes back to ${what}: the nearest node above with a choice left.`,
    wentNowhere: "No node above has a choice left, so the search ends.",
    right: "Right!",
    wrong: "Not quite.",
    next: "Next question",
    score: (right: number, of: number) => `${number(right)} of ${number(of)} right`,
  },

  share: {
    link: "Link to this lesson",
    linkToStep: "Link to this step",
    noCode:
      "A link never carries your code. It runs the code that its reader has saved, or else the starting code.",
    copyLink: "Copy link",
    frame: "HTML for your own page",
    copyFrame: "Copy HTML",
    slides: "For slides",
    tree: "Download the tree as SVG",
    copied: (what: string) => `${what}: copied.`,
    notCopied: "Your browser didn’t allow copying. We’ve selected the text for you to copy.",
  },

  orders: {
    title: "The list of orders",
    cleared: (cleared: string, all: bigint) =>
      `${inFull(cleared)} of ${inFull(String(all))} orders cleared`,
    gain: (orders: bigint) => `+${inFull(String(orders))}`,
    next: (order: number[]) => `Next in the list: ${order.join(" ")}`,
    block: (prefix: number[]) => (prefix.length > 0 ? `${prefix.join(" ")} …` : "All"),
    size: (orders: bigint) => number(String(orders)),
  },

  race: {
    title: "Nodes checked to find every solution",
    scale: (decades: number) =>
      `The scale is logarithmic: each line marks ${number(10 ** decades)} times as many nodes as the last.`,
    running: "Running…",
    queued: "Waiting",
    racers: {
      no_pruning: ["No pruning", "Builds every candidate, and tests it only when it is whole."],
      textbook: ["The textbook’s test", "Turns back at the first clash."],
      dead_ends: ["Dead-end detection", "Also turns back when something can’t be filled."],
      fewest_first: [
        "Fewest options first",
        "Fills the tightest spot next, and tries only what fits.",
      ],
    },
    methods: {
      run: "counted in a full run",
      computed: "computed, not run",
      estimated: "estimated",
    },
    nodes: magnitude,
  },
};
