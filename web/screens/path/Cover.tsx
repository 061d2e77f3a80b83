import { useMemo } from "preact/hooks";
import { positionOf } from "../../families";
import { Picture } from "../Picture";

/** A banked board as it starts. */
export function Cover({ code }: { code: string }) {
  return useMemo(() => <Picture {...positionOf(code)} />, [code]);
}
