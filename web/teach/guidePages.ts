import { familyOf, KINDS } from "../families";
import type { GuidePage } from "../families/family";
import type { Rule } from "../generated/messages";

export const PAGES = KINDS.flatMap((kind) => familyOf({ kind }).guide);

export const pageFor = (rule: Rule): GuidePage | undefined => PAGES.find((page) => page === rule);
