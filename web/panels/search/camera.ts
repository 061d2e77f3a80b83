import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useSize } from "../../ui/hooks";
import type { Spot } from "./treeLayout";

const MARGIN = 32;
const LEGIBLE_SCALE = 0.65;
const OVERVIEW_SCALE = 0.25;
const LARGEST_SCALE = 1.25;

const centreOf = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;

const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values) + 2 * MARGIN;

/** Shows the whole tree while that is legible, and then as much as fits around all of `focus`. */
function framing(spots: Spot[], focus: Spot[], isOver: boolean, width: number, height: number) {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - MARGIN, Math.max(...xs) + MARGIN];
  const [top, bottom] = [-MARGIN, Math.max(...ys) + MARGIN + 8];
  const fit = Math.min(LARGEST_SCALE, width / (right - left), height / (bottom - top));
  const [across, down] = [focus.map(({ x }) => x), focus.map(({ y }) => y)];
  const least = isOver ? OVERVIEW_SCALE : LEGIBLE_SCALE;
  const scale = Math.max(fit, Math.min(least, width / spanOf(across), height / spanOf(down)));
  const centre = { x: centreOf(across), y: centreOf(down) };
  const near = (at: number, from: number, to: number, room: number) =>
    Math.min(-from * scale, Math.max(room - to * scale, room / 2 - at * scale));
  const fitsAcross = (right - left) * scale <= width;
  const x = fitsAcross ? (width - (left + right) * scale) / 2 : near(centre.x, left, right, width);
  return zoomIdentity.translate(x, near(centre.y, top, bottom, height)).scale(scale);
}

/** Follows the search until the reader pans or zooms. Once it is over, it stands further back. */
export function useCamera(
  frame: RefObject<HTMLDivElement | null>,
  spots: Spot[],
  focus: Spot[],
  isOver: boolean,
) {
  const { width, height } = useSize(frame);
  const [own, setOwn] = useState<typeof zoomIdentity | null>(null);
  const behaviour = useMemo(
    () => zoom<HTMLDivElement, unknown>().scaleExtent([0.05, 3]).clickDistance(5),
    [],
  );
  const transform = own ?? framing(spots, focus, isOver, width, height);
  const surface = () => select(frame.current as HTMLDivElement);

  useLayoutEffect(() => {
    behaviour.on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
      if (event.sourceEvent) setOwn(event.transform);
    });
    surface().call(behaviour).on("dblclick.zoom", null);
  }, [behaviour]);
  // A gesture must start from what is on the screen.
  useLayoutEffect(() => void surface().property("__zoom", transform));

  return {
    transform,
    following: own === null,
    follow: () => setOwn(null),
    zoomBy(factor: number) {
      behaviour.scaleBy(surface(), factor);
      setOwn(surface().property("__zoom"));
    },
  };
}
