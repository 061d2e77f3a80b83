import { clock } from "../formats";

export const maker = {
  series: { regions: "Region queens", stars: "Two stars", tiles: "Pieces", edges: "Edges" },
  generator: "Puzzle",
  level: "Level",
  generators: {
    regions: "Region queens",
    "two-stars": "Two stars",
    "three-stars": "Three stars",
    queens: "Queens completion",
    edges: "Edge matching",
  },
  start: "New puzzle",
  challenge: "Challenge",
  making: "Making your puzzle",
  slow: "Puzzles of this level are rare, so this can take a minute.",
  mayDiffer:
    "That link held only a seed, so this puzzle may differ from the one first made from it.",
  cancel: "Cancel",
  unfetched: {
    title: "The puzzle didn’t load",
    body: "Check your connection, then try again.",
    retry: "Try again",
  },
  failed: "No such puzzle turned up",
  advice:
    "Not every board has puzzles of every level, and some are rare. Try again, or choose another size or level.",
  needs: {
    one: "One answer. Look at one region or line at a time.",
    emptying: "One answer. Look for squares that would empty a region or line.",
    two: "One answer. It takes two regions or lines together.",
    more: "One answer. It takes counting across several regions or lines.",
    whatIf: "One answer. It takes a short what-if.",
    moreOrWhatIf: "One answer. It takes several regions or lines together, or a short what-if.",
  },
  about: {
    easy: "One answer. At each step, something has only one move left.",
    medium: "One answer. It takes ruling moves out, by looking one move ahead at most.",
    hard: "One answer. It takes following short chains of forced moves.",
    expert: "One answer, and the simple rules alone don’t reach it.",
  },
};

export const daily = {
  names: {
    regions: "Daily regions",
    stars: "Daily stars",
    tiles: "Daily pieces",
    edges: "Daily edges",
  },
  calendar: "Calendar",
  early: {
    title: "Not yet!",
    body: "That puzzle comes out on its day. Today’s are ready for you.",
  },
  overnight: "It’s a new day. This is still yesterday’s puzzle.",
  clock,
  timer: "Show the timer",
  result: "Your result",
};
