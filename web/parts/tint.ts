import { SERIES } from "../families";
import type { SeriesName } from "../generated/messages";

/** The style that gives an element a series' colour. */
export const tintOf = (name: SeriesName) => ({ "--tint": SERIES[name].tint });
