import type { Cell } from "../../generated/messages";
import { formatsFor, type Labelled, regionName, spanOf } from "../formats";

export const {
  number,
  inFull,
  compact,
  list,
  plural,
  month,
  weekday,
  shortDate,
  moment,
  fullDate,
  magnitude,
} = formatsFor("de");

export const counted = (value: number | string, one: string, other: string) =>
  `${number(value)} ${plural(value, one, other)}`;

export const solutions = (count: number | string) => counted(count, "Lösung", "Lösungen");
export const solutionsInFull = (count: string) =>
  `${inFull(count)} ${plural(count, "Lösung", "Lösungen")}`;
export const cells = (count: number) => counted(count, "Feld", "Felder");
export const moves = (count: number) => counted(count, "Zug", "Züge");

export function cell(at: Cell): string {
  const axes = ["Ebene", "Zeile", "Spalte"].slice(-at.length);
  return at.map((value, axis) => `${axes[axis]} ${value + 1}`).join(", ");
}

export const COLOURS = {
  red: "Rot",
  orange: "Orange",
  yellow: "Gelb",
  lightGreen: "Hellgrün",
  green: "Grün",
  teal: "Türkis",
  lightBlue: "Hellblau",
  blue: "Blau",
  purple: "Lila",
  pink: "Rosa",
  brown: "Braun",
  beige: "Beige",
  olive: "Oliv",
  white: "Weiß",
  grey: "Grau",
  black: "Schwarz",
  darkRed: "Dunkelrot",
  mint: "Mintgrün",
  darkBlue: "Dunkelblau",
  magenta: "Magenta",
  lightPink: "Hellrosa",
};

// Those that end in a vowel take no ending: "das rote Teil", but "das lila Teil".
const ADJECTIVES = Object.fromEntries(
  Object.entries(COLOURS).map(([key, word]) => [key, word.toLowerCase().replace(/[^ae]$/, "$&e")]),
) as typeof COLOURS;

const KINDS = { row: "Zeile", column: "Spalte", region: "Region", piece: "Teil", tile: "Karte" };

/** A name with no article, so that it fits every case. A piece is only ever subject or object. */
export function subject(about: Labelled): string {
  const { kind, name, label, look } = about;
  if (label) return label;
  if (kind === "region") return `Region ${regionName(about, COLOURS)}`;
  if (look) return `das ${regionName(about, ADJECTIVES)} Teil${look.isShared ? ` ${name}` : ""}`;
  if (kind === "cell") return `Feld (${cell(name.split(",").map(Number))})`;
  return `${KINDS[kind]} ${kind === "row" || kind === "column" ? Number(name) + 1 : name}`;
}

/** Several of one kind share their noun: "Zeile 2 und 3". */
export function subjects(all: Labelled[]): string {
  const { kind } = all[0];
  const names = all.map(subject);
  if (kind === "cell" || all.some((one) => one.kind !== kind)) return list(names);
  if (kind === "piece" && all.some(({ look }) => look)) return list(names);
  const bare = names.map((name) => name.slice(KINDS[kind].length + 1));
  return `${KINDS[kind]} ${spanOf(all)?.join(" bis ") ?? list(bare)}`;
}

/** `a` is the nominative, and `withA` the dative. */
export const NOUNS = {
  queen: { one: "Dame", many: "Damen", a: "eine Dame", withA: "einer Dame", no: "keine Dame" },
  star: { one: "Stern", many: "Sterne", a: "ein Stern", withA: "einem Stern", no: "kein Stern" },
};

/** As in "ein Kreuz und 2 Notizen sind". */
export function marksAre(crosses: number, notes: number): string {
  const some = [
    crosses > 0 && plural(crosses, "ein Kreuz", `${crosses} Kreuze`),
    notes > 0 && plural(notes, "eine Notiz", `${notes} Notizen`),
  ];
  return `${some.filter(Boolean).join(" und ")} ${plural(crosses + notes, "ist", "sind")}`;
}

export const markKinds = (crosses: number, notes: number): string =>
  [crosses > 0 && "Kreuze", notes > 0 && "Notizen"].filter(Boolean).join(" und ");

export const markedOnes = (crosses: number, notes: number): string =>
  plural(
    crosses + notes,
    notes > 0 ? "die markierte Notiz" : "das markierte Kreuz",
    `die ${crosses + notes} markierten ${markKinds(crosses, notes)}`,
  );
