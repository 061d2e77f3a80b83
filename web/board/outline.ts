import type { Cell } from "../generated/messages";
import type { Geometry } from "../grids/grid";
import type { Point } from "../grids/points";
import { distance } from "../grids/points";

/** Around round cells, every corner of an outline is as round as they are. */
export type Shaped = Geometry & { isRound?: boolean };

const pointKey = (point: Point) => `${Math.round(point[0] * 1000)},${Math.round(point[1] * 1000)}`;
const print = (point: Point) =>
  `${Math.round(point[0] * 1000) / 1000} ${Math.round(point[1] * 1000) / 1000}`;
const cross = (a: Point, b: Point) => a[0] * b[1] - a[1] * b[0];

function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

function withNeighbours(loop: Point[]): [before: Point, point: Point, after: Point][] {
  return loop.map((point, at) => [
    loop[(at + loop.length - 1) % loop.length],
    point,
    loop[(at + 1) % loop.length],
  ]);
}

interface Side {
  key: string;
  from: Point;
  twinKey: string;
  nextKey: string;
}

/** The closed paths around a set of cells, with the cells on their right. */
function boundaries(polygons: Point[][]): Point[][] {
  const sideKey = (from: Point, to: Point) => `${pointKey(from)} ${pointKey(to)}`;
  const sides = new Map<string, Side>();
  for (const [from, to, next] of polygons.flatMap(withNeighbours)) {
    const key = sideKey(from, to);
    sides.set(key, { key, from, twinKey: sideKey(to, from), nextKey: sideKey(to, next) });
  }
  // Pivoting through the cells at a corner keeps apart shapes that only touch there.
  const following = (side: Side): Side => {
    const next = sides.get(side.nextKey) as Side;
    const twin = sides.get(next.twinKey);
    return twin ? following(twin) : next;
  };
  const unvisited = new Set([...sides.values()].filter((side) => !sides.has(side.twinKey)));
  const loops: Point[][] = [];
  for (const start of unvisited) {
    const loop: Point[] = [];
    for (let side = start; unvisited.delete(side); side = following(side)) loop.push(side.from);
    loops.push(loop);
  }
  return loops;
}

function insetCorners(loop: Point[], inset: number): Point[] {
  return withNeighbours(loop).flatMap(([before, point, after]): Point[] => {
    const [a, b] = [direction(before, point), direction(point, after)];
    if (Math.abs(cross(a, b)) < 1e-6) return [];
    const mitre = inset / (1 + a[0] * b[0] + a[1] * b[1]);
    return [[point[0] - (a[1] + b[1]) * mitre, point[1] + (a[0] + b[0]) * mitre]];
  });
}

function roundedPath(loop: Point[], radius: number): string {
  const towards = (from: Point, to: Point): Point => {
    const [x, y] = direction(from, to);
    const reach = Math.min(radius, distance(from, to) / 2);
    return [from[0] + x * reach, from[1] + y * reach];
  };
  const corners = withNeighbours(loop).map(
    ([before, point, after]) =>
      `${print(towards(point, before))}Q${print(point)} ${print(towards(point, after))}`,
  );
  return `M${corners.join("L")}Z`;
}

function archedPath(loop: Point[], radius: number): string {
  const corners = withNeighbours(loop).map(([before, point, after]) => {
    const [a, b] = [direction(point, before), direction(point, after)];
    const reach = Math.min(radius, distance(point, before) / 2, distance(point, after) / 2);
    const [from, to] = [a, b].map(([x, y]) => print([point[0] + x * reach, point[1] + y * reach]));
    const arc = (reach * Math.abs(cross(a, b))) / (1 + a[0] * b[0] + a[1] * b[1]);
    return `${from}A${print([arc, arc])} 0 0 ${Number(cross(a, b) < 0)} ${to}`;
  });
  return `M${corners.join("L")}Z`;
}

function loopsPath({ isRound }: Shaped, loops: Point[][], inset: number, radius: number): string {
  return loops
    .map((loop) => insetCorners(loop, inset))
    .map((loop) => (isRound ? archedPath(loop, 0.5 - inset) : roundedPath(loop, radius)))
    .join("");
}

/** Cells as one rounded SVG shape, holes and islands included. A negative inset grows it. */
export function outline(geometry: Shaped, cells: Cell[], inset: number, radius: number): string {
  return loopsPath(geometry, boundaries(cells.map(geometry.corners)), inset, radius);
}

export const polygonPath = (points: Point[]): string => `M${points.map(print).join("L")}Z`;

/** Cells as separate shapes in one SVG path. */
export function cellsPath(geometry: Shaped, cells: Cell[], inset = 0, radius = 0): string {
  return loopsPath(geometry, cells.map(geometry.corners), inset, radius);
}
