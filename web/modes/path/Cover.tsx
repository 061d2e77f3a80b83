import { useMemo } from "preact/hooks";
import { positionOf } from "../../families";
import type { SeriesName } from "../../generated/messages";
import { Picture } from "../../parts/Picture";
import { coverOf } from "./outline";

/** A series' first board. */
export function Cover({ series }: { series: SeriesName }) {
  return useMemo(() => <Picture {...positionOf(coverOf(series))} />, [series]);
}
