import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cellKey } from "../core/cells";
import { classes } from "../core/classes";
import { cellsOf } from "../core/moves";
import type { Point } from "../grids/points";
import { mean } from "../grids/points";
import { text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { useSize } from "../ui/hooks";
import { KEYS } from "../ui/shortcuts";
import type { TableProps } from "./table";
import styles from "./table.module.css";

const THUMB_PIXELS = 44;
const SMALL_CELL_PIXELS = 33;

/** One finger plays, as it does on any board, so two move the view. */
function panByTwoFingers(stage: HTMLElement): () => void {
  const listening = new AbortController();
  let last: Point | null = null;
  function follow(event: TouchEvent) {
    const fingers = [...event.touches].map((touch): Point => [touch.clientX, touch.clientY]);
    const now = fingers.length === 2 ? mean(fingers) : null;
    if (now && last) stage.scrollBy(last[0] - now[0], last[1] - now[1]);
    last = now;
  }
  for (const type of ["touchstart", "touchmove", "touchend"] as const) {
    stage.addEventListener(type, follow, { signal: listening.signal, passive: true });
  }
  return () => listening.abort();
}

export function useZoom({ game, layout: { box }, advice }: TableProps) {
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(ref);
  const [zoomed, setZoomed] = useState(false);
  const isSmall = width > 0 && Math.min(width / box.width, height / box.height) < SMALL_CELL_PIXELS;
  const [shown] = [
    [...advice.moves, ...advice.trial.slice(-1)].map(cellsOf),
    advice.marks.map(({ cells }) => cells),
  ].flat();
  const advised = shown && cellKey(shown[Math.floor(shown.length / 2)]);

  function centreOn(selector: string) {
    const cell = zoomed ? ref.current?.querySelector(selector) : null;
    cell?.scrollIntoView({ block: "center", inline: "center" });
  }
  useLayoutEffect(() => centreOn('[data-cell][tabindex="0"]'), [zoomed]);
  useLayoutEffect(() => centreOn(`[data-cell="${advised}"]`), [zoomed, advised]);
  useLayoutEffect(() => panByTwoFingers(ref.current as HTMLElement), []);

  const tool: ButtonProps = {
    label: text.play.zoom,
    icon: "zoom",
    look: "bare",
    shortcut: KEYS.zoom,
    pressed: zoomed,
    need: "zoom",
    run() {
      setZoomed(!zoomed);
      game.refusal.value = zoomed || advised ? null : "zoomed";
    },
  };

  return {
    isOn: zoomed,
    /** For the element around the board, which scrolls while it is zoomed. */
    stage: {
      ref,
      class: classes("fitted", styles.stage, zoomed && styles.zoomed),
      "data-stage": zoomed ? "zoomed" : "whole",
      style: {
        "--zoomed-width": `${box.width * THUMB_PIXELS}px`,
        "--zoomed-height": `${box.height * THUMB_PIXELS}px`,
      },
    },
    /** Offered only where the cells are too small for a thumb. */
    tool: (isSmall || zoomed) && tool,
  };
}
