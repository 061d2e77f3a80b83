import type { Cell } from "../generated/messages";
import type { Point } from "../grids/points";
import { distance } from "../grids/points";
import type { Layout } from "./layout";
import { cellAt } from "./layout";

export interface Drag {
  move(screen: Point): void;
  end?(screen: Point): void;
  cancel?(): void;
}

/** For a press that can only be a tap. */
export const STAY: Drag = { move() {} };

export const screenPoint = (event: MouseEvent): Point => [event.clientX, event.clientY];

/** Asks the SVG afresh each time, so a change of layout can't leave the answer stale. */
export function boardPoint(svg: SVGSVGElement, [x, y]: Point): Point {
  const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()?.inverse());
  return [point.x, point.y];
}

/** False where a zoomed board has scrolled out of view, or the pointer is over something else. */
export function isInView(svg: SVGSVGElement, [x, y]: Point): boolean {
  const { left, right, top, bottom } = (svg.parentElement ?? svg).getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

export const cellUnder = (svg: SVGSVGElement, layout: Layout, screen: Point): Cell | null =>
  isInView(svg, screen) ? cellAt(layout, boardPoint(svg, screen)) : null;

export function screenPointOf(svg: SVGSVGElement, [x, y]: Point): Point {
  const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM() ?? undefined);
  return [point.x, point.y];
}

export const cellPixels = (svg: SVGSVGElement): number => svg.getScreenCTM()?.a ?? 1;

/** The browser may follow a drag with a click, which must not count as a tap. */
function swallowNextClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  // Keys and screen readers click with a count of 0.
  addEventListener("click", (click) => click.detail > 0 && click.stopPropagation(), options);
  addEventListener("pointerdown", () => listening.abort(), options);
}

const MOUSE_SLOP = 5;

/** In pixels. A finger that stays well within what it pressed is still tapping. */
const fingerSlop = (target: Element) =>
  Math.min(24, Math.max(13, target.getBoundingClientRect().height / 2));

/**
 * Calls `begin` once a press has moved far enough to be a drag. A press that never does stays an
 * ordinary click, which is also what keyboards and screen readers send.
 */
export function watchForDrag(press: PointerEvent, begin: () => Drag): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const target = press.target as Element;
  const slop = press.pointerType === "mouse" ? MOUSE_SLOP : fingerSlop(target);
  const travel = (at: Point) => distance(at, screenPoint(press));
  const listening = new AbortController();
  let drag: Drag | null = null;
  let hasMoved = false;

  const on = (type: `pointer${"move" | "up" | "cancel"}`, handle: (at: Point) => void) =>
    addEventListener(
      type,
      (event) => {
        // The player may leave the puzzle in mid-drag, with the Back key.
        if (!target.isConnected) listening.abort();
        else if (event.pointerId === press.pointerId) handle(screenPoint(event));
      },
      { signal: listening.signal },
    );

  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  addEventListener("touchmove", (event) => hasMoved && event.cancelable && event.preventDefault(), {
    passive: false,
    signal: listening.signal,
  });
  on("pointermove", (at) => {
    hasMoved ||= travel(at) > MOUSE_SLOP;
    if (travel(at) > slop) drag ??= begin();
    drag?.move(at);
  });
  on("pointerup", (at) => {
    listening.abort();
    // Browsers give no click for a finger that has slid a little, so this gives one for them.
    if (hasMoved && !drag)
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    if (hasMoved) swallowNextClick();
    drag?.end?.(at);
  });
  function cancel() {
    listening.abort();
    drag?.cancel?.();
  }
  on("pointercancel", cancel);
  // A second finger means to move the view.
  addEventListener("pointerdown", (event) => event.isPrimary || cancel(), {
    signal: listening.signal,
  });
}
