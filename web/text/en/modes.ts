import { clock } from "../formats";

export const maker = {
  level: "Level",
  start: "New puzzle",
  challenge: "Challenge",
  loading: "Loading…",
  onlyAnswer: "That was the only answer.",
  unfetched: {
    title: "This page didn’t load",
    body: "Check your connection, then try again.",
    retry: "Try again",
  },
  needs: {
    one: "One answer. Look at one region or line at a time.",
    emptying: "One answer. Look for squares that would empty a region or line.",
    two: "One answer. Look at two regions or lines together.",
    more: "One answer. Count across a few regions or lines.",
    whatIf: "One answer. At some point, ask “what if?”",
    moreOrWhatIf: "One answer. Count across a few regions, or ask “what if?”",
  },
  about: {
    easy: "One answer, and there’s always a sure next move.",
    medium: "One answer. Think one move ahead.",
    hard: "One answer. Think a few moves ahead.",
    expert: "One answer. You’ll need to try things out.",
  },
};

export const daily = {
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
  clock,
  result: "Your result",
};
