/** What the screen's controls hold. The address holds it too, for Back and a reload. */
import { LEVELS } from "../../catalog/recipes";
import type { Level } from "../../generated/messages";
import { BOOKLET_LINK } from "../../parts/links";
import { findKind, SERIES_KINDS, usualPerPage } from "./kinds";

export const OWN = "own";

export const MOST = { puzzles: 100, perPage: 6, titleLength: 80 };

export interface Choices {
  /** The id of a kind, or `OWN`. */
  kind: string;
  from: Level;
  to: Level;
  count: number;
  /** The ids of the own puzzles that are ticked. */
  picked: string[];
  title: string;
  perPage: number;
  colour: boolean;
  codes: boolean;
}

export function wholeUpTo(most: number, written: string | null): number | null {
  const value = Math.round(Number(written || Number.NaN));
  return Number.isNaN(value) ? null : Math.max(1, Math.min(most, value));
}

/** Whatever is missing or makes no sense gets its default. */
export function readChoices(query: string): Choices {
  const fields = new URLSearchParams(query);
  const kind =
    fields.get("kind") === OWN ? OWN : (findKind(fields.get("kind")) ?? SERIES_KINDS[0]).id;
  const level = (name: string) => LEVELS.find((each) => each === fields.get(name));
  const from = level("from") ?? "easy";
  const choices: Choices = {
    kind,
    from,
    to: level("to") ?? "expert",
    count: wholeUpTo(MOST.puzzles, fields.get("count")) ?? 20,
    picked: fields.getAll("pick"),
    title: (fields.get("title") ?? "").slice(0, MOST.titleLength),
    perPage: wholeUpTo(MOST.perPage, fields.get("per-page")) ?? usualPerPage(kind),
    colour: fields.has("colour"),
    codes: fields.has("qr"),
  };
  return changed(choices, { from });
}

export function linkTo(choices: Choices): string {
  const { kind, from, to, count, picked, title, perPage, colour, codes } = choices;
  const fields = new URLSearchParams({ kind, from, to, count: `${count}` });
  for (const id of picked) fields.append("pick", id);
  fields.set("per-page", `${perPage}`);
  if (colour) fields.set("colour", "1");
  if (codes) fields.set("qr", "1");
  if (title) fields.set("title", title);
  return `${BOOKLET_LINK}?${fields}`;
}

/** An end of the range that passes the other takes it along, and a kind brings its usual layout. */
export function changed(old: Choices, change: Partial<Choices>): Choices {
  const isUsual = old.perPage === usualPerPage(old.kind);
  const perPage = change.kind && isUsual ? usualPerPage(change.kind) : old.perPage;
  const choices = { ...old, perPage, ...change };
  if (levelsBetween(choices).length > 0) return choices;
  return change.from ? { ...choices, to: choices.from } : { ...choices, from: choices.to };
}

export const levelsBetween = ({ from, to }: Choices): Level[] =>
  LEVELS.slice(LEVELS.indexOf(from), LEVELS.indexOf(to) + 1);
