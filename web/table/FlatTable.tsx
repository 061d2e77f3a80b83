import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Mark, mark, nudged } from "../board/Marks";
import {
  boardPoint,
  cellPixels,
  type Drag,
  isInView,
  STAY,
  screenPoint,
  screenPointOf,
  watchForDrag,
} from "../board/pointer";
import { sameCell } from "../core/cells";
import { cellsOf } from "../core/moves";
import type { Cell, Move } from "../generated/messages";
import { centroid } from "../grids/grid";
import type { Point } from "../grids/points";
import { distance } from "../grids/points";
import { text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { KEYS, useShortcuts } from "../ui/shortcuts";
import type { Fact } from "./describe";
import { describePlace } from "./describe";
import type { FlatHand } from "./flatHand";
import { useHeatMap } from "./heatMap";
import { PlayBoard } from "./PlayBoard";
import { TableTools } from "./TableTools";
import { Carried, handTool, Tray } from "./Tray";
import type { TableProps } from "./table";
import { useZoom } from "./zoom";

// In cells: how far from the middle of the nearest cell a piece may be let go.
const FRAME_REACH = 0.8;

/** What a family does on the board besides moving pieces. */
interface Extra {
  marks: Mark[];
  drawing: ComponentChildren;
  describe(cell: Cell): Fact;
  /** These two give false if the gesture is the hand's business. */
  grab(cell: Cell, event: PointerEvent): boolean;
  press(cell: Cell): boolean;
}

export interface Noting extends Extra {
  tool: ButtonProps;
  /** While the tool is on, this takes the place of the others. */
  keypad: { keys: ComponentChildren; tools: ButtonProps[] } | null;
  announcer: ComponentChildren;
}

/** Placing a piece by painting its cells, for a family whose pieces differ in shape. */
export interface Painting extends Extra {
  /** It takes the place of Put back while there is paint. */
  rubOut: ButtonProps | null;
  /** It takes the place of Turn and Flip while the paint can be read as other pieces. */
  otherwise: ButtonProps | null;
  /** It accepts the pieces as they are. Pieces of one size need none. */
  done: ButtonProps | false;
}

/** A piece that is being dragged, in pixels of the screen. */
interface Carry {
  pointer: Point;
  /** It leads from the pointer to the piece's middle, so that the piece does not jump. */
  grip(): Point;
}

interface Props extends TableProps {
  hand: FlatHand;
  painting?: Painting;
  noting?: Noting;
  moreTools?: ButtonProps[];
}

/** A board with a tray of flat pieces. */
export function FlatTable({ hand, painting, noting, moreTools = [], ...table }: Props) {
  const { game, layout, heat } = table;
  const { grid, turns } = hand.pieces;
  const svg = useRef<SVGSVGElement>(null);
  const { aim } = hand;
  const carriedAt = useSignal<Carry | null>(null);
  const zoom = useZoom(table);
  const extra = painting ?? noting;

  const board = () => svg.current as SVGSVGElement;

  /** Nowhere, if the pointer is beyond the frame, unless the piece fits right around it. */
  function landing({ pointer, grip }: Carry): Move | null {
    const middle = nudged(pointer, grip());
    const point = boardPoint(board(), pointer);
    const place = isInView(board(), pointer) ? hand.placeNear(boardPoint(board(), middle)) : null;
    const near = place ? [centroid(grid, cellsOf(place)), ...layout.cells.map(layout.centre)] : [];
    return near.some((centre) => distance(centre, point) < FRAME_REACH) ? place : null;
  }

  function carry(grip: Point): Drag {
    const pose = hand.poseOf(hand.held.value ?? "");
    const at = (pointer: Point): Carry => ({ pointer, grip: () => hand.gripNow(grip, pose) });
    return {
      move(screen) {
        carriedAt.value = at(screen);
      },
      end(screen) {
        carriedAt.value = null;
        hand.drop(landing(at(screen)));
      },
      cancel() {
        carriedAt.value = null;
        hand.cancel();
      },
    };
  }

  function grabFromTray(name: string, event: PointerEvent) {
    watchForDrag(event, () => {
      hand.take(name);
      return carry([0, 0]);
    });
  }

  function grabFromBoard(cell: Cell, event: PointerEvent) {
    const move = game.ownMoveAt(cell);
    if (extra?.grab(cell, event)) return;
    if (!move) return watchForDrag(event, () => (hand.held.value === null ? STAY : carry([0, 0])));
    watchForDrag(event, () => {
      const [x, y] = screenPointOf(board(), centroid(grid, cellsOf(move)));
      const pointer = screenPoint(event);
      hand.lift(move, cell);
      return carry([x - pointer[0], y - pointer[1]]);
    });
  }

  function pointAt(cell: Cell) {
    hand.cursor.value = cell;
  }

  useShortcuts([{ shortcut: KEYS.letGo, run: painting?.rubOut?.run ?? (() => hand.cancel()) }]);

  const held = hand.held.value;
  const selected = hand.selected.value;
  const carried = carriedAt.value;
  const aimed = held === null ? null : aim.value;
  const preview = carried ? landing(carried) : aimed && hand.placeOver(aimed);

  const heatMap = useHeatMap(layout, heat, hand, preview);

  const turning = [
    turns !== "none" && handTool(hand, "turn", () => hand.turn()),
    turns === "flip" && handTool(hand, "flip", () => hand.flip()),
  ];

  const describe = (cell: Cell) => [
    heatMap.describe(cell),
    extra?.describe(cell),
    preview && aimed && sameCell(aimed, cell) && text.spoken.wouldCover(describePlace(preview)),
  ];

  return (
    <>
      <div {...zoom.stage}>
        <PlayBoard
          table={table}
          svgRef={svg}
          describe={describe}
          lifted={hand.lifted.value}
          preview={preview}
          marks={[...mark("selected", selected ? cellsOf(selected) : []), ...(extra?.marks ?? [])]}
          between={[heatMap.drawing, extra?.drawing]}
          onPress={(cell) => extra?.press(cell) || hand.press(cell)}
          onAltPress={(cell) => hand.turnAt(cell)}
          onGrab={grabFromBoard}
          onFocus={pointAt}
          onAim={(cell) => {
            aim.value = cell;
          }}
        >
          {heatMap.tag}
        </PlayBoard>
      </div>
      <Tray hand={hand} table={table} board={svg} onGrab={grabFromTray} />
      <TableTools
        table={table}
        keys={noting?.keypad?.keys}
        tools={
          noting?.keypad?.tools ?? [
            ...(painting?.otherwise ? [painting.otherwise] : turning),
            painting?.rubOut ?? handTool(hand, "putBack", () => hand.putBack()),
            painting?.done ?? false,
            noting?.tool ?? false,
            ...moreTools,
            zoom.tool,
          ]
        }
      />
      {noting?.announcer}
      {carried && held !== null && (
        <Carried at={carried.pointer} grip={carried.grip()}>
          {hand.pieces.draw(held, hand.poseOf(held), cellPixels(board()))}
        </Carried>
      )}
    </>
  );
}
