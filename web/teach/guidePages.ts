import type { Rule } from "../generated/messages";

/** The techniques that the guide has a page for, easiest first. */
export const PAGES = [
  "only",
  "confined",
  "starves",
  "no_way",
  "every_way",
  "blocks",
  "squeeze",
  "spill",
  "chain",
  "long_chain",
  "corner",
  "covers",
  "cut_off",
  "partner",
  "outwards",
  "others_fail",
] as const satisfies Rule[];

export type Page = (typeof PAGES)[number];

export const pageFor = (rule: Rule): Page | undefined => PAGES.find((page) => page === rule);
