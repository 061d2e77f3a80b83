/** A board in a photo is a rectangle seen from the side. Corners go clockwise from the top left. */
import type { Cell } from "../../generated/messages";
import { distance, mean, type Point } from "../../grids/points";

export type Pixels = Pick<ImageData, "width" | "height" | "data">;

/** Maps the unit square onto the corners. */
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Point[]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  return (u: number, v: number): Point => {
    const depth = g * u + h * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}

/** The player may drag any handle to any corner. */
export function clockwise(points: Point[]): Point[] {
  const [x, y] = mean(points);
  const angle = (point: Point) => Math.atan2(point[1] - y, point[0] - x);
  const round = points.toSorted((a, b) => angle(a) - angle(b));
  const sums = round.map((point) => point[0] + point[1]);
  const first = sums.indexOf(Math.min(...sums));
  return [...round.slice(first), ...round.slice(0, first)];
}

const SHORTEST_SIDE_PIXELS = 20;

/** Whether a square can look like this: no corner is dented, and no side has shrunk away. */
export const couldBeBoard = (corners: Point[]): boolean =>
  corners.every((a, at) => {
    const [b, c] = [corners[(at + 1) % 4], corners[(at + 2) % 4]];
    const turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
    return distance(a, b) >= SHORTEST_SIDE_PIXELS && turn > 0.1 * distance(a, b) * distance(b, c);
  });

/** The board seen from straight above, with a `rim` in cells, and `side` pixels on its longer side. */
export function straightened(
  picture: Pixels,
  corners: Point[],
  frame: number[],
  side: number,
  rim: number,
): Pixels {
  const { width, height, data } = picture;
  const project = projection(corners);
  const cell = side / (Math.max(...frame) + 2 * rim);
  const [high, wide] = frame.map((cells) => Math.round(cell * (cells + 2 * rim)));
  const result = new Uint8ClampedArray(4 * wide * high);
  const share = (at: number, cells: number) => ((at + 0.5) / cell - rim) / cells;
  for (let at = 0; at < wide * high; at++) {
    const [x, y] = project(share(at % wide, frame[1]), share(Math.floor(at / wide), frame[0]));
    if (!(x >= 0 && y >= 0 && x <= width && y <= height)) continue;
    const [left, top] = [Math.max(0, Math.floor(x - 0.5)), Math.max(0, Math.floor(y - 0.5))];
    const [across, down] = [Math.max(0, x - 0.5 - left), Math.max(0, y - 0.5 - top)];
    const [right, below] = [left + 1 < width ? 4 : 0, top + 1 < height ? 4 * width : 0];
    for (let channel = 0; channel < 4; channel++) {
      const from = 4 * (top * width + left) + channel;
      const upper = data[from] * (1 - across) + data[from + right] * across;
      const lower = data[from + below] * (1 - across) + data[from + below + right] * across;
      result[4 * at + channel] = upper * (1 - down) + lower * down;
    }
  }
  return { width: wide, height: high, data: result };
}

// Near a cell's sides, between its lines and its mark.
const SAMPLES = [0.16, 0.5, 0.84]
  .flatMap((down, _, all) => all.map((across) => [down, across]))
  .filter(([down, across]) => down !== 0.5 || across !== 0.5);

/** A cell's colour in the picture, as #rrggbb. */
export function colourOf(picture: Pixels, corners: Point[], frame: number[], cell: Cell): string {
  const { width, height, data } = picture;
  const project = projection(corners);
  const within = (value: number, end: number) => Math.max(0, Math.min(end - 1, Math.floor(value)));
  const places = SAMPLES.map(([down, across]) => {
    const [x, y] = project((cell[1] + across) / frame[1], (cell[0] + down) / frame[0]);
    return 4 * (within(y, height) * width + within(x, width));
  });
  const median = (channel: number) =>
    places.map((at) => data[at + channel]).sort((a, b) => a - b)[SAMPLES.length / 2];
  return `#${[0, 1, 2].map((channel) => median(channel).toString(16).padStart(2, "0")).join("")}`;
}
