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
} = formatsFor("en");

export const counted = (value: number | string, noun: string) =>
  `${number(value)} ${plural(value, noun, `${noun}s`)}`;

export const solutionsInFull = (count: string) =>
  `${inFull(count)} ${plural(count, "solution", "solutions")}`;

export function cell(at: Cell): string {
  const axes = ["layer", "row", "column"].slice(-at.length);
  return at.map((value, axis) => `${axes[axis]} ${value + 1}`).join(", ");
}

export const COLOURS = {
  red: "red",
  orange: "orange",
  yellow: "yellow",
  lightGreen: "lime",
  green: "green",
  teal: "teal",
  lightBlue: "light blue",
  blue: "blue",
  purple: "purple",
  pink: "pink",
  brown: "brown",
  beige: "beige",
  olive: "olive",
  white: "white",
  grey: "grey",
  black: "black",
  darkRed: "dark red",
  mint: "mint",
  darkBlue: "dark blue",
  magenta: "magenta",
  lightPink: "pale pink",
};

export function subject(about: Labelled): string {
  const { kind, name, label, look } = about;
  if (label) return label;
  if (kind === "region") return regions([about]);
  if (look) return `the ${regionName(about, COLOURS)} piece${look.isShared ? ` ${name}` : ""}`;
  if (kind === "cell") return `the cell at ${cell(name.split(",").map(Number))}`;
  return `${kind} ${kind === "row" || kind === "column" ? Number(name) + 1 : name}`;
}

function regions(all: Labelled[]): string {
  const names = list(all.map((one) => regionName(one, COLOURS)));
  const noun = plural(all.length, "region", "regions");
  const coloured = all.filter(({ look }) => look?.called).length;
  if (coloured === all.length) return `the ${names} ${noun}`;
  return coloured === 0 ? `${noun} ${names}` : list(all.map(subject));
}

/** Several of one kind share their noun: "rows 2 and 3". */
export function subjects(all: Labelled[]): string {
  const { kind } = all[0];
  const names = all.map(subject);
  if (all.length === 1 || kind === "cell" || all.some((one) => one.kind !== kind))
    return list(names);
  if (kind === "region") return regions(all);
  if (all.some(({ look }) => look)) return list(names);
  const span = spanOf(all);
  if (span) return `${kind}s ${span.join(" to ")}`;
  return `${kind}s ${list(names.map((name) => name.slice(kind.length + 1)))}`;
}

/** As in "a cross and 2 notes are". */
export function marksAre(crosses: number, notes: number): string {
  const some = [
    crosses > 0 && plural(crosses, "a cross", `${crosses} crosses`),
    notes > 0 && plural(notes, "a note", `${notes} notes`),
  ];
  return `${some.filter(Boolean).join(" and ")} ${plural(crosses + notes, "is", "are")}`;
}

export const markKinds = (crosses: number, notes: number): string =>
  [crosses > 0 && "crosses", notes > 0 && "notes"].filter(Boolean).join(" and ");

export const markedOnes = (crosses: number, notes: number): string =>
  plural(
    crosses + notes,
    `the marked ${notes > 0 ? "note" : "cross"}`,
    `the ${crosses + notes} marked ${markKinds(crosses, notes)}`,
  );
