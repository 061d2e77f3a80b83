import { clock } from "../formats";
import { counted, fullDate, number } from "./phrases";

export const home = {
  putAway: (title: string) => `Put away ${title}`,
  isAway: "Put away, and still saved.",
  showAway: (games: number) => `${counted(games, "game")} put away`,
  showAll: (games: number) => `Show all ${number(games)}`,
  showFewer: "Show fewer",
  haveToy: "I have the real toy",
  boards: (boards: number) => `${number(boards)} boards`,
  editions: (editions: number) => `${number(editions)} editions`,
  tiles: "Nine picture tiles",
  tilesAbout: "Enter yours, and see the answer",
  endless: "One more?",
  endlessAbout: "As many as you like",
  collection: "The collection",
  search: "Find a puzzle",
  /** More words by which the search finds a series. */
  ways: { daily: "today", endless: "one more" },
  /** More words by which it finds any toy, and a calendar. */
  toyWords: "real plastic brain teaser",
  calendarWords: "date day",
  drawIt: "Draw it",
  found: (puzzles: number) =>
    puzzles
      ? counted(puzzles, "puzzle")
      : "Nothing by that name. If it’s a toy, look for its picture, or draw it.",
  doors: {
    puzzles: { title: "More puzzles", about: "Endless play, the collection and search" },
    learn: { title: "Learn", about: "Solving techniques, and backtracking" },
    make: { title: "Make your own", about: "Draw a puzzle, or paste one" },
  },
  owned: (puzzles: number) => `Your puzzles: ${number(puzzles)}`,
  drawAbout: "Draw it on a blank board",
  pasteAbout: "From text or a file",
  booklet: "Print a booklet",
  bookletAbout: "Many puzzles, with answers",
  guideAbout: "Each one step by step, on a real board",
  order: "Pick a kind and size",
  orderAbout: "Most are ready right away. Big, hard boards can take a minute.",
};

const streak = (days: number) => `${number(days)}-day streak`;

export interface Score {
  seconds: number;
  hints: number;
  checked: boolean;
  helped?: boolean;
}

function help({ hints, checked, helped }: Score): string {
  if (helped && hints === 0) return "with help";
  const used = hints === 0 ? "no hints" : counted(hints, "hint");
  return checked ? `${used} · with checks` : used;
}

const score = (won: Score) => `${clock(won.seconds)} · ${help(won)}`;

export const days = {
  calendar: "Calendar",
  early: {
    title: "Not yet!",
    body: "That puzzle comes out on its day. Today’s are ready for you.",
  },
  leftOver: (days: number): string =>
    days === 1
      ? "It’s a new day. This is yesterday’s puzzle."
      : "This puzzle is from an earlier day.",
  finishBy: (hour: number) => `Finish by ${hour}:00 to keep your streak`,
  todays: "Play today’s",
  won: "You’ve solved this one already.",
  result: "Your result",
  today: "Today",
  date: fullDate,
  play: "Play",
  begun: "Go on",
  streak,
  score,
  help,
  solvedOn: (day: string, solved: number, all: number) =>
    `${fullDate(day)}: ${solved} of ${all} solved`,
  earlier: "Month before",
  later: "Month after",
  legend: "Play any day you missed. For a streak, solve it on the day.",
  time: "Time",
  hints: "Hints",
  streakLabel: "Streak",
  first: "Your first one. Now you have a time to beat!",
  faster: (by: number, usual: number) => `${clock(by)} faster than your usual ${clock(usual)}!`,
  slower: (by: number, usual: number) => `${clock(by)} over your usual ${clock(usual)}.`,
  helped: "With a little help.",
  asUsual: "Right on your usual time.",
  late: "You caught up on this one, so it’s not part of a streak.",
  next: (name: string) => `Next up: ${name}`,
  allDone: "That’s all for today. See you tomorrow!",
  countdown: "New puzzles in",
  copy: "Copy result",
  send: "Share",
  copied: "Copied.",
  notCopied: "Copying is blocked here. Select the text instead.",
  another: "Another like it",
};

export const making = {
  title: "Making your puzzle",
  slow: "This kind is rare, so it can take a minute.",
  mayDiffer: "That’s an old link, so this may not be the very same puzzle.",
  cancel: "Cancel",
  failed: "We couldn’t make that one",
  advice: "Try again, or pick another size or level.",
  generator: "Puzzle",
  generators: {
    regions: "Queens",
    "two-stars": "Two stars",
    "three-stars": "Three stars",
    queens: "Queens completion",
    edges: "Edge matching",
    pips: "Number dominoes",
  },
  /** For the generators whose size is not the side of a board. */
  sizes: { pips: (size) => `${size} dominoes` } as Partial<
    Record<string, (size: number) => string>
  >,
  stopped: "New puzzles need it, but we have others ready.",
  playReady: "Play a ready puzzle",
};
