/** What the languages share. Only they may import it, or their chunks would wait on the page's. */
import type { Subject } from "../generated/messages";

/** What stands on a square. */
export type Noun = "queen" | "star";

export type ColourName =
  | "red"
  | "orange"
  | "yellow"
  | "lightGreen"
  | "green"
  | "teal"
  | "lightBlue"
  | "blue"
  | "purple"
  | "pink"
  | "brown"
  | "beige"
  | "olive"
  | "white"
  | "grey"
  | "black"
  | "darkRed"
  | "mint"
  | "darkBlue"
  | "magenta"
  | "lightPink";

export interface RegionLook {
  colour: string;
  /** Null where the region goes by its letter. */
  called: ColourName | null;
}

export interface Look extends RegionLook {
  /** Another piece's colour has the same name, so its letter is said too. */
  isShared?: boolean;
}

/** A subject, perhaps with a name or a colour that the page has found for it. */
export type Labelled = Subject & { label?: string; look?: Look };

/** A region's or a piece's swatch, for `ui/Swatched.tsx` to draw, and then its colour's name or its own. */
export function regionName({ name, look }: Labelled, colours: Record<ColourName, string>): string {
  if (!look) return name;
  const swatch = `\ue000${look.colour}${look.called ? name : ""}\ue001`;
  return swatch + (look.called ? colours[look.called] : name);
}

/** The first and the last, counted from 1, if these are three or more neighbouring lines. */
export function spanOf(lines: Subject[]): [number, number] | null {
  const numbers = lines.map(({ name }) => Number(name) + 1);
  const isRun = numbers.every((value, at) => value === numbers[0] + at);
  const areLines = ["row", "column"].some((line) => lines.every(({ kind }) => kind === line));
  return areLines && isRun && lines.length > 2 ? [numbers[0], numbers[lines.length - 1]] : null;
}

export const isPiece = ({ kind }: Subject) => kind === "piece" || kind === "tile";

export const capital = (words: string) => words[0].toUpperCase() + words.slice(1);

export const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const MOST_DIGITS = 21; // that fit on one line of a phone

/** Counts from the solver come as strings, since they may pass 2⁵³. */
export function formatsFor(locale: string) {
  const numbers = new Intl.NumberFormat(locale);
  const compact = new Intl.NumberFormat(locale, { notation: "compact", roundingMode: "trunc" });
  const plurals = new Intl.PluralRules(locale);
  const inFull = (value: number | string | bigint) => numbers.format(BigInt(value));
  function asPower(digits: string): string {
    const power = [...String(digits.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
    const lead = Number(digits.slice(0, 2)) / 10;
    return `≈ ${lead.toLocaleString(locale, { minimumFractionDigits: 1 })} × 10${power.join("")}`;
  }
  const number = (value: number | string | bigint) =>
    String(value).length > MOST_DIGITS ? asPower(String(value)) : inFull(value);
  return {
    number,
    /** Every digit, for a place where it can wrap. */
    inFull,
    compact: (value: number, partial: boolean) => compact.format(value) + (partial ? "+" : ""),
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),
    plural: (value: number | string, one: string, other: string) =>
      plurals.select(Number(value)) === "one" ? one : other,
    month: (month: number, length: "short" | "long") =>
      new Date(2024, month - 1).toLocaleString(locale, { month: length }),
    /** Sunday is 0. */
    weekday: (day: number, length: "short" | "long") =>
      new Date(2023, 0, 1 + day).toLocaleString(locale, { weekday: length }),
    shortDate: (time: number) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" }),
    moment: (time: number) =>
      new Date(time).toLocaleString(locale, {
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "2-digit",
      }),
    fullDate: (day: string) =>
      new Date(day).toLocaleDateString(locale, { dateStyle: "full", timeZone: "UTC" }),
    magnitude(digits: string, rough: boolean): string {
      if (digits.length > 15) return asPower(digits);
      return rough ? `≈ ${number(Number(Number(digits).toPrecision(2)))}` : number(digits);
    },
  };
}

export const starterCode = (...comment: string[]) => `def promising(columns):
${comment.map((line) => `    # ${line}\n`).join("")}    row = len(columns) - 1
    for earlier in range(row):
        if columns[earlier] == columns[row]:
            return False
    return True
`;

/** A piece in a long list: its colour, or else its name, with no noun. */
export const briefName = (piece: Labelled, colours: Parameters<typeof regionName>[1]): string =>
  regionName(piece, colours) + (piece.look?.isShared ? ` ${piece.name}` : "");
