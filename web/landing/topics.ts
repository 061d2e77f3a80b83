/** What the landing pages are about. The toys follow the catalogue's shelf. */
import { boardsOf, type CatalogPuzzle, findPuzzle, queensId, TOYS } from "../catalog/catalog";
import type { CatalogEntry, CatalogId, Position } from "../generated/messages";
import { editLink, lessonLink, PICTURE_LINK, playLink } from "../parts/links";
import type { Language } from "../text/language";
import { TILES_SOLD_AS } from "../toys/edition";
import openings from "./openings.json";
import { WORDS } from "./words";

export interface Topic {
  /** Its folder, which is the same in every language. */
  name: string;
  title: string;
  paragraphs: string[];
  button: string;
  /** Where the button leads. */
  screen: string;
  /** Drawn side by side. */
  boards: Position[];
  /** Those boards in words. */
  picture: string;
}

const entryOf = (id: string) => findPuzzle(id) as CatalogPuzzle;

/** Part of a solution. The moves that a card shows merely fit, and may be a dead end. */
export function openingOf(card: string): Position {
  const found = Object.entries(openings).find(([id]) => entryOf(id).card === card);
  if (!found) throw new Error(`web/landing/openings.json needs part of a solution of ${card}`);
  const [id, moves] = found;
  const { puzzle, given } = entryOf(id);
  return { puzzle, given, moves };
}

const fourQueens = (columns: number[]): Position => ({
  puzzle: entryOf(queensId(4)).puzzle,
  given: [],
  moves: columns.map((column, row) => ({ cell: [row, column] })),
});

function toyTopic(entry: CatalogPuzzle, language: Language): Topic {
  const { text, landing } = WORDS[language];
  const wordsOf = ({ id, title, about }: CatalogEntry) =>
    text.puzzles?.[id as CatalogId] ?? [title, about];
  // A toy that is set up anew has more words in its id.
  const [title, about] = wordsOf({ ...entry, id: entry.card });
  const { sold_as: names = [], set_up: setUp } = entry.toy ?? {};
  const otherNames = names.filter((name) => !entry.title.includes(name));
  const others = boardsOf(entry).flatMap((one) => (one.id === entry.card ? [] : wordsOf(one)[0]));
  const extras = [setUp && landing.toy.setUp[setUp], others.length && landing.toy.boards(others)];
  return {
    name: entry.card,
    title: landing.toy.title(title, otherNames),
    paragraphs: [about, landing.toy.help, extras.filter(Boolean).join(" ")].filter(Boolean),
    button: landing.toy.button,
    screen: playLink(entry.card),
    boards: [openingOf(entry.card)],
    picture: landing.toy.picture(title),
  };
}

export function topicsIn(language: Language): Topic[] {
  const { home, landing } = WORDS[language];
  return [
    { name: "queens", ...landing.queens, screen: PICTURE_LINK, boards: [openingOf("regions-9")] },
    {
      name: "star-battle",
      ...landing.stars,
      screen: PICTURE_LINK,
      boards: [openingOf("two-stars-10")],
    },
    { name: "pips", ...landing.pips, screen: PICTURE_LINK, boards: [openingOf("number-dominoes")] },
    ...TOYS.map((id) => toyTopic(entryOf(id), language)),
    {
      name: "picture-tiles",
      title: landing.toy.title(home.tiles, TILES_SOLD_AS),
      paragraphs: [landing.tiles.about, landing.toy.help],
      button: landing.tiles.button,
      screen: editLink("new-edges"),
      boards: [openingOf("heads-and-tails")],
      picture: landing.toy.picture(home.tiles),
    },
    {
      name: "backtracking",
      ...landing.backtracking,
      screen: lessonLink("queens"),
      boards: [[0], [0, 3, 1], [1, 3, 0, 2]].map(fourQueens),
    },
  ];
}
