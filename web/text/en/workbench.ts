import type { Fault, GraphPicture } from "../../generated/messages";
import { starterCode } from "../formats";
import { counted, number } from "./phrases";

export const workbench = {
  keys: "Ctrl+Enter runs. Escape, then Tab, leaves the editor.",
  run: "Run",
  reset: "Start over",
  starter: starterCode(
    "columns[row]: the column",
    "of that row's queen, from",
    "0. Only the last is new.",
  ),
  editor: "Your Python code",
  indent: "Indent",
  outdent: "Indent less",
  bringBack: "Bring back my code",
  bringEarlier: "Bring back earlier code",
  otherTab: {
    followed: "This code was changed in another tab. Undo brings back what was here.",
    joined: "Another tab had different code. It’s kept at the end, as comments.",
  },

  problem: "Problem",
  problems: {
    subsets: [
      "Sum of subsets",
      "Which weights add up to the goal? A path has a 1 for each weight taken, and a 0 for each one left. The test prunes a sum that’s too large. Could one be too small?",
    ],
    colouring: [
      "Graph colouring",
      "Give each point one of three colours, so that no edge joins two alike. A path lists the colours of points 0, 1, 2 and so on. The test looks only at the point before.",
    ],
    circuits: [
      "Hamiltonian circuits",
      "Visit every point once, and come back to 0. A path lists the points in the order of the visits. The test only stops you from turning straight back.",
    ],
    knight: [
      "Knight’s tour",
      "From a corner, a knight visits each square of a 3 × n board once, if it can. A path lists its squares as (row, column). The test passes everything. Can each free square still be entered, and left?",
    ],
    sudoku: [
      "Small sudoku",
      "Fill n blanks, so that each row, column and box has 1 to 4. A path lists the blanks’ digits in reading order. The test looks only at the rows.",
    ],
    queens: [
      "Queens",
      "Place n queens, so that none attacks another. A path lists the column of each row’s queen, from 0. The test looks only at the columns.",
    ],
    own: [
      "Your own problem",
      "A path is the list of choices so far. Write candidates(path), promising(path) and is_goal(path), which may read n. If you like, add picture(path) to return text or a list of rows. The starting code finds words without “bb”.",
    ],
  },
  toBeat: (count: number) => `Check fewer than ${number(count)} nodes.`,
  set: {
    title: "Set an exercise",
    about: (problem: string, size: number) =>
      `${problem}, n = ${size}. The link holds the problem, its size and the count. It never holds code.`,
    count: "Checked nodes to beat",
    link: "Link to this exercise",
    unfit: (most: number) => `Enter a whole number from 2 to ${number(most)}.`,
  },

  vacant: "Press Run, and your search’s tree will grow here.",
  running: "Running…",
  stale: "The code has changed since this run. Run it again.",
  output: "Your code printed",
  handIn: "Hand in",
  failures: {
    stopped:
      "Your code ran for over four seconds without an answer, so we stopped it. Is there a loop that never ends?",
    crashed: "Python has stopped, perhaps for lack of memory. Run your code again.",
    unloaded: "Python didn’t load. Check your connection, and run it again.",
  },
  line: (line: number) => `Line ${line}`,
  errors: {
    missing: (name: string) => `There’s no function named ${name}. Check its “def” line.`,
    not_bool: (name: string, path: string, given: string) =>
      `${name}(${path}) returned ${given}, but it must return True or False.`,
    not_list: (name: string, path: string, given: string) =>
      `${name}(${path}) returned ${given}, but it must return a list, even an empty one.`,
    bad_picture: (name: string, path: string, given: string) =>
      `${name}(${path}) returned ${given}, but it must return text, a graph, or a list of up to 32 rows of 32.`,
    too_deep: (name: string) =>
      `A path keeps growing. Make ${name} return [] once a path is full, and check is_goal.`,
  },

  atSize: (size: number) => `At n = ${size}`,
  withQueens: (size: number) => `With ${size} queens`,
  testFault: {
    lost: (where: string, { found, expected, path }: Fault) =>
      `${where}, your test loses solutions: it finds ${found} of ${expected}. It refuses the columns ${path}, counted from 0, which lead to this one.`,
    wrong: (where: string, { path }: Fault) =>
      `${where}, your test lets wrong boards in. It accepts the columns ${path}, counted from 0, where queens attack each other.`,
  },
  programFault: {
    pruned: (where: string, { found, expected, path }: Fault) =>
      `${where}, your code loses solutions: it finds ${found} of ${expected}. promising(${path}) returns False, but that path leads to one.`,
    not_offered: (where: string, { path, choice }: Fault) =>
      `${where}, candidates(${path}) doesn’t offer ${choice}, which leads to a solution. Write the choices as the starting code does.`,
    not_accepted: (where: string, { path }: Fault) =>
      `${where}, is_goal(${path}) returns False, but that path is a solution.`,
    wrong: (where: string, { path }: Fault) =>
      `${where}, your code accepts ${path}, which isn’t a solution.`,
  },
  incomplete:
    "The search was too long to finish, so there’s no verdict. Can your code prune more, or sooner?",
  right: (size: number, found: number, checked: number) =>
    `Right! Your test works on every size. With ${size} queens, it checks ${counted(checked, "node")} and finds ${counted(found, "solution")}.`,
  beaten: (checked: number, toBeat: number) =>
    `Beaten! Your code is right on every size, and checks ${counted(checked, "node")}: fewer than ${number(toBeat)}.`,
  notBeaten: (checked: number, toBeat: number) =>
    `Not beaten yet. Your code finds the right solutions, but checks ${counted(checked, "node")}. Get below ${number(toBeat)}.`,
  own: (found: number, checked: number) =>
    `Your search checks ${counted(checked, "node")} and finds ${counted(found, "solution")}. Only you can tell if that’s right.`,

  picture: {
    grid: (rows: string[][]) =>
      rows
        .map((row, at) => `Row ${at + 1}: ${row.map((cell) => cell || "empty").join(", ")}.`)
        .join(" "),
    graph: ({ points, edges, colours, route }: GraphPicture, clashes: number[][]) =>
      [
        `A graph of ${counted(points, "point")} and ${counted(edges.length, "edge")}.`,
        colours.length > 0 && `Colours, from point 0: ${colours.join(", ")}.`,
        ...clashes.map(([one, other]) => `Points ${one} and ${other} clash.`),
        route.length > 0 && `Route: ${route.join(", ")}.`,
      ]
        .filter(Boolean)
        .join(" "),
  },
};
