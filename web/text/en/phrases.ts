import type { Cell, Subject } from "../../generated/messages";

export const LOCALE = "en";

export const number = (value: number | string) => BigInt(value).toLocaleString(LOCALE);
export const list = (items: string[]) => new Intl.ListFormat(LOCALE).format(items);
export const counted = (value: number | string, noun: string) =>
  `${number(value)} ${noun}${String(value) === "1" ? "" : "s"}`;

export function cell(at: Cell): string {
  const axes = ["layer", "row", "column"].slice(-at.length);
  return at.map((value, axis) => `${axes[axis]} ${value + 1}`).join(", ");
}

export function subject({ kind, name }: Subject): string {
  if (kind === "cell") return `the cell at ${cell(name.split(",").map(Number))}`;
  return `${kind} ${kind === "row" || kind === "column" ? Number(name) + 1 : name}`;
}

export const isPiece = ({ kind }: Subject) => kind === "piece" || kind === "tile";

export const capital = (words: string) => words[0].toUpperCase() + words.slice(1);

/** Several of one kind share their noun: "rows 2 and 3". */
export function subjects(all: Subject[]): string {
  const { kind } = all[0];
  const names = all.map(subject);
  if (all.length === 1 || kind === "cell" || all.some((one) => one.kind !== kind))
    return list(names);
  return `${kind}s ${list(names.map((name) => name.slice(kind.length + 1)))}`;
}
