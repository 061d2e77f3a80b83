const list = new Intl.ListFormat("en-GB");

/** The landing pages. A topic's first paragraph is also its description for searches and previews. */
export const landing = {
  contents: {
    title: "What Promising can help with",
    about: "Get a hint from a screenshot, finish a real puzzle toy, or watch backtracking at work.",
  },
  more: "More help",
  promise: "Free, with no account. It all runs in your browser.",
  noTie: "We have no tie to the makers of the games and toys named here. The names are theirs.",

  queens: {
    title: "Queens hints from a screenshot",
    paragraphs: [
      "Stuck in LinkedIn’s Queens, or in a game with the same rules, such as Meowdoku? Show us a screenshot, and get a hint that says why.",
      "Promising reads the regions, queens and crosses, and you can correct any square. It then tells you if you are right so far, and gives away one step at a time. The picture never leaves your device.",
    ],
    button: "Get a hint from a screenshot",
    picture: "A board of nine coloured regions, with a few queens on it",
  },
  stars: {
    title: "Star Battle hints, one step at a time",
    paragraphs: [
      "Stuck on a Star Battle, also known as Two Not Touch? Show us a screenshot or a photo, and get the next step with its reason.",
      "Each row, column and region takes the same number of stars, and no two may touch. Promising finds your wrong stars and crosses, and draws each reason on the board. It also has a new two-star puzzle every day.",
    ],
    button: "Get a hint from a picture",
    picture: "A board of ten regions, with a few stars on it",
  },
  pips: {
    title: "Number dominoes: hints for Pips from a screenshot",
    paragraphs: [
      "Stuck on the domino puzzle that the New York Times publishes as Pips? Promising reads it from a screenshot, and gives a hint that says why, without showing the whole answer.",
      "It tells you if the dominoes that you have laid can still win, even where there are several answers. We call the puzzle Number dominoes, and have a new one of our own every day. The picture never leaves your device.",
    ],
    button: "Get a hint from a screenshot",
    picture: "A small board of regions with rules, and two dominoes on it",
  },
  backtracking: {
    title: "Backtracking, shown step by step",
    paragraphs: [
      "Backtracking makes one choice at a time, and takes the last one back as soon as it can’t lead to a solution. Watch it place four to eight queens.",
      "The state-space tree grows beside the board. Step forwards and back, turn pruning off to see what it saves, and then write a search of your own in Python.",
    ],
    button: "Watch the search",
    picture: "Three boards of four queens: a first choice, a dead end and a solution",
  },
  tiles: {
    about:
      "Nine square tiles, where every half picture must meet its other half. Enter your own tiles, and see how they fit.",
    button: "Enter your tiles",
  },
  toy: {
    title: (toy: string, names: string[]) =>
      `${toy}: hints and solutions${names.length > 0 ? ` for ${list.format(names)}` : ""}`,
    help: "Copy your pieces onto the board, and see if you can still finish. If you can’t, a hint says what to take back. If you can, get just the next piece, or a whole solution.",
    setUp: {
      date: "Choose any date.",
      blockers: "Put the blockers where yours are, or roll the dice.",
      pieces: "Choose the pieces of your challenge, or have a set dealt.",
    },
    boards: (titles: string[]) => `Also here: ${list.format(titles)}.`,
    button: "Open the board",
    picture: (toy: string) => `${toy}, with some pieces in place`,
  },
};
