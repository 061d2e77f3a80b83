import { capital, pythonList, starterCode } from "../formats";
import { counted } from "./phrases";

export const workbench = {
  editor: "Your promising test, in Python",
  keys: "Ctrl+Enter runs. Escape, then Tab, leaves the editor.",
  run: "Run",
  reset: "Start over",
  starter: starterCode(
    "columns[row] is the column of that row's queen,",
    "from 0. Only the last queen is new.",
  ),
  vacant: "Your test’s tree will grow here.",
  idle: "Run your test to see if it’s right.",
  running: "Running…",
  stopped: "Your code didn’t finish, so we stopped it. Is there a loop that never ends?",
  unloaded: "Python didn’t load. Check your connection, and run it again.",
  error: (message: string, line: number | null) =>
    line === null ? capital(message) : `Line ${line}: ${message}`,
  right: (found: number, nodes: number) =>
    `Right! Your test finds all ${counted(found, "solution")}, and nothing else, in ${counted(nodes, "node")}.`,
  lost: (columns: number[], found: number, expected: number) =>
    `Your test loses solutions: it finds ${found} of ${expected}. It refuses the columns ${pythonList(columns)}, counted from 0, which lead to this one.`,
  wrong: (columns: number[]) =>
    `Your test lets wrong boards in. It accepts the columns ${pythonList(columns)}, counted from 0, where queens attack each other.`,
};
