import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { cellKey, shapeKey } from "../core/cells";
import type { Clash } from "../core/rules";
import type { Cell } from "../generated/messages";
import type { Point } from "../grids/points";
import { Label, translate } from "./Label";
import type { Layout } from "./layout";
import { outline } from "./outline";

/** Cells to point out. Each kind has a line style or a badge of its own, besides its colour. */
export interface Mark {
  kind:
    | "selected"
    | "preview"
    | "hint"
    | "take-back"
    | "lift"
    | "trouble"
    | "pin"
    | "look"
    | "within"
    | "suspect"
    | "trial"
    | "group"
    | "note"
    | "way"
    | "hit"
    | "proof"
    | "dark";
  cells: Cell[];
  /** What it adds to the names of its cells, by their keys. */
  spoken?: Map<string, string>;
  /** Drawn in place of an outline. */
  draw?(layout: Layout): ComponentChildren;
}

export const mark = (kind: Mark["kind"], cells: Cell[]): Mark[] =>
  cells.length > 0 ? [{ kind, cells }] : [];

export const markEach = (kind: Mark["kind"], cells: Cell[]): Mark[] =>
  cells.map((cell) => ({ kind, cells: [cell] }));

export const spokenAt = (marks: Mark[], cell: Cell) =>
  marks.map(({ spoken }) => spoken?.get(cellKey(cell)));

const WITHOUT_HALO: Mark["kind"][] = ["selected", "within", "dark"];

// Marks that may share cells keep their outlines apart.
const INSETS: Partial<Record<Mark["kind"], number>> = {
  look: 0,
  within: 0.03,
};

const GLYPHS = {
  clash: "M0-5V1M0 5v.1",
  "take-back": "M-1-5-5-1.5-1 2M-5-1.5H2a3.5 3.5 0 0 1 0 7",
  trouble: "M-3-3a3 3 0 1 1 4.5 2.6Q0 .5 0 2M0 5.5v.1",
  lift: "M0 5V-5M-4-1 0-5 4-1",
  pin: "M-4 0-1 3 4-3",
};

// Larger in cells where the cells are small, so that a badge stays about one size on the screen.
export const badgeScale = ({ box }: Layout) =>
  Math.min(0.024, 0.004 + 0.0014 * Math.max(box.width, box.height));

function Badge({ layout, at, kind }: { layout: Layout; at: Point; kind: keyof typeof GLYPHS }) {
  const scale = badgeScale(layout);
  return (
    <g class={`badge ${kind}`} transform={`${translate(at)} scale(${scale})`}>
      <circle r="10" />
      <path d={GLYPHS[kind]} />
    </g>
  );
}

export const nudged = ([x, y]: Point, [right, down]: Point): Point => [x + right, y + down];

const badgePoint = ({ centre, badgeShift }: Layout, cell: Cell) =>
  nudged(centre(cell), badgeShift ?? [0.28, -0.28]);

/** A number pinned to a cell's corner. On a triangle that would hide the next cell, so it is centred. */
export function Tag({ layout, cell, children }: { layout: Layout; cell: Cell; children: string }) {
  const shift = layout.corners(cell).length === 3 ? 0 : -0.28;
  const at = nudged(layout.centre(cell), layout.badgeShift ?? [shift, shift]);
  const width = 13 + 9 * children.length;
  return (
    <g class="tag" transform={`${translate(at)} scale(${1.3 * badgeScale(layout)})`}>
      <rect x={-width / 2} y="-11" width={width} height="22" rx="11" />
      <Label at={[0, 0]} size={15} class="on-tag">
        {children}
      </Label>
    </g>
  );
}

export function MarkShape({ layout, mark }: { layout: Layout; mark: Mark }) {
  const { kind, cells, draw } = mark;
  const drawn = useMemo(() => draw?.(layout), [draw, layout]);
  if (draw) return <>{drawn}</>;
  const badged = kind === "take-back" || kind === "trouble" || kind === "pin" || kind === "lift";
  const shape = outline(layout, cells, INSETS[kind] ?? 0.03, 0.14);
  return (
    <>
      {!WITHOUT_HALO.includes(kind) && <path class="halo" d={shape} />}
      <path class={`mark ${kind}`} d={shape} />
      {badged && <Badge layout={layout} kind={kind} at={badgePoint(layout, cells[0])} />}
    </>
  );
}

export function Marks({ layout, marks }: { layout: Layout; marks: Mark[] }) {
  return marks.map((each, at) => <MarkShape key={at} layout={layout} mark={each} />);
}

export function ClashMarks({ layout, clashes }: { layout: Layout; clashes: Clash[] }) {
  const shapes = new Map<string, Cell[]>();
  const lines: string[] = [];
  const seams: Point[] = [];
  for (const clash of clashes) {
    const centres = clash.cells.map(layout.centre);
    if (clash.towards) {
      const [down, right] = clash.towards;
      seams.push(nudged(centres[0], [right / 2, down / 2]));
      lines.push(`M${seams.at(-1)}m${-0.4 * down} ${-0.4 * right}l${0.8 * down} ${0.8 * right}`);
      continue;
    }
    if (clash.code === "attack") lines.push(`M${centres.join("L")}`);
    const parts = clash.isWhole ? [clash.cells] : clash.cells.map((cell) => [cell]);
    for (const cells of parts) shapes.set(shapeKey(cells), cells);
  }
  return (
    <g data-clashes={clashes.length}>
      <path class="clash-line" d={lines.join("")} />
      {[...shapes].map(([key, cells]) => (
        <g key={key}>
          <path class="mark clash" d={outline(layout, cells, 0.05, 0.16)} />
          <Badge layout={layout} kind="clash" at={badgePoint(layout, cells[0])} />
        </g>
      ))}
      {seams.map((at) => (
        <Badge layout={layout} key={cellKey(at)} kind="clash" at={at} />
      ))}
    </g>
  );
}
