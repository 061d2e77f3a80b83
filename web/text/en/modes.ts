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
