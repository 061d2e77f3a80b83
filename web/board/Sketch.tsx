/** How a piece or a tile on trial looks: hatched, inside a broken line. */
import type { Cell } from "../generated/messages";
import type { Layout } from "./layout";
import { outline } from "./outline";

const ID = "hatching";
export const HATCHED = `url(#${ID})`;

/** The board in play holds it, for all that is hatched on the page. */
export function Hatching() {
  return (
    <pattern
      id={ID}
      width="0.2"
      height="0.2"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect width="0.07" height="0.2" fill="#fff" fill-opacity="0.6" />
      <rect x="0.07" width="0.015" height="0.2" fill="#000" fill-opacity="0.3" />
    </pattern>
  );
}

export function Sketch({ layout, cells }: { layout: Layout; cells: Cell[] }) {
  const shape = outline(layout, cells, 0.05, 0.14);
  return (
    <>
      <path class="sketch" d={shape} fill={HATCHED} />
      <path class="sketch-line" d={shape} />
    </>
  );
}
