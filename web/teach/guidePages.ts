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
  "one_fit",
  "lone_pair",
  "one_sum",
  "equal_count",
  "no_match",
  "few_fit",
  "odd_split",
  "few_sums",
  "spoken_for",
  "sum_limits",
  "only_homes",
  "taken",
  "pip_total",
  "suppose",
] as const satisfies Rule[];

export type Page = (typeof PAGES)[number];

export const pageFor = (rule: Rule): Page | undefined => PAGES.find((page) => page === rule);
