import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableProps } from "../../../table/table";
import { solids } from "../../../text";
import type { ButtonProps } from "../../../ui/Button";
import { useSize } from "../../../ui/hooks";
import { isDrawnOnSolid } from "./scene";

// In pixels. A lower stage can't spare a strip for layers whose cells a finger can't hit anyway.
export const ROOMY_STAGE = 420;
const FINGER_CELL = 25;

/** On a small screen the layers fold away, until the player, the keyboard or the coach needs them. */
export function useFold(
  { layout: { box }, advice, heat }: TableProps,
  layers: RefObject<HTMLElement | null>,
  isZoomed: boolean,
) {
  const stage = useRef<HTMLDivElement>(null);
  const room = useSize(stage);
  const { width, height } = useSize(layers);
  const isFine = Math.min(width / box.width, height / box.height) < FINGER_CELL;
  const canFold = room.height > 0 && room.height < ROOMY_STAGE && isFine && !isZoomed;

  const [chosen, choose] = useState<boolean | null>(null);
  // The heat map comes and goes with each move, and the solid must not jump with it.
  const hadHeat = useRef(false);
  hadHeat.current ||= !!heat;
  const isExplaining = !advice.marks.every(isDrawnOnSolid);
  useLayoutEffect(() => choose((open) => open || null), [isExplaining]);
  const isOpen = chosen ?? (isExplaining || hadHeat.current);
  const run = () => choose(!isOpen);
  const tool: ButtonProps = {
    label: solids.flat,
    icon: "solutions",
    pressed: isOpen,
    need: "unfold",
    run,
  };

  return {
    /** For the element around the solid and its layers. */
    stage,
    isFolded: canFold && !isOpen,
    /** Offered only where the layers fold. */
    tool: canFold && tool,
    /** For the element around the layers. */
    onFocusIn({ target }: FocusEvent) {
      if ((target as Element).matches(":focus-visible")) choose(true);
    },
  };
}
