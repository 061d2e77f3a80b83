/** What the solver needs to lay a booklet out: the puzzles, and all its words in the page's language. */
import { familyOf, loadWorksheet } from "../../families";
import type { BookletEntry, BookletRequest } from "../../generated/messages";
import { asShown } from "../../parts/asShown";
import { text } from "../../text";
import { language } from "../../text/language";
import { sharing } from "../../text/sharing";
import type { Choices } from "./choices";
import type { Gathered } from "./gather";
import { hasLayers } from "./kinds";
import { codeFor } from "./qr";

export type Looks = Pick<Choices, "title" | "perPage" | "colour" | "codes">;

async function entryOf(gathered: Gathered, { codes }: Looks): Promise<BookletEntry> {
  const { puzzle } = gathered.position;
  const { words } = familyOf(puzzle);
  const worksheet = await loadWorksheet(puzzle);
  const rules = worksheet.rules?.(puzzle) || words.rules(puzzle);
  return {
    ...gathered,
    position: asShown({ ...gathered, about: "" }).position,
    kind: words.name(puzzle),
    rules: hasLayers(puzzle) ? text.spoken.sentences([rules, sharing.booklet.layers]) : rules,
    letters: worksheet.letters?.(puzzle),
    qr: codes ? await codeFor(gathered.position) : undefined,
  };
}

export async function requestFor(puzzles: Gathered[], looks: Looks): Promise<BookletRequest> {
  return {
    type: "booklet",
    title: looks.title,
    entries: await Promise.all(puzzles.map((each) => entryOf(each, looks))),
    per_page: looks.perPage,
    colour: looks.colour,
    words: { ...sharing.booklet.printed, language, levels: text.gallery.levels },
  };
}
