import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { cellElement } from "../../../board/Board";
import { mark, markEach } from "../../../board/Marks";
import { cellUnder, STAY, watchForDrag } from "../../../board/pointer";
import { hasCell } from "../../../core/cells";
import { classes } from "../../../core/classes";
import { cellsOf } from "../../../core/moves";
import type { Cell, PieceMove, TilesPuzzle } from "../../../generated/messages";
import type { Point } from "../../../grids/points";
import { UPRIGHT } from "../../../grids/shapes";
import { describePlace } from "../../../table/describe";
import { useHeatMap } from "../../../table/heatMap";
import { PlayBoard } from "../../../table/PlayBoard";
import { TableTools } from "../../../table/TableTools";
import { Carried, handTool, Tray } from "../../../table/Tray";
import type { TableProps } from "../../../table/table";
import { useZoom } from "../../../table/zoom";
import { solids, text } from "../../../text";
import type { ButtonProps } from "../../../ui/Button";
import { KEYS, useShortcuts } from "../../../ui/shortcuts";
import { usePainting } from "../painting";
import { useFold } from "./fold";
import { SolidHand } from "./hand";
import { SolidView } from "./SolidView";
import type { CellFinder } from "./Turntable";
import styles from "./turntable.module.css";

function Way({ hand }: { hand: SolidHand }) {
  const { spoken } = text;
  const way = hand.way.value;
  return (
    <p class={styles.way} role="status">
      {way && solids.way(hand.wayIndex.value, hand.ways.value.length)}
      {way && <span class="spoken"> {spoken.wouldCover(describePlace(way))}</span>}
      {!way && hand.held.value !== null && solids.noWay}
    </p>
  );
}

const wayTool = (hand: SolidHand, name: "previousWay" | "nextWay", by: number): ButtonProps => ({
  label: text.tools[name],
  icon: by < 0 ? "back" : "forward",
  look: "bare",
  shortcut: KEYS[name],
  disabled: hand.ways.value.length < 2,
  need: hand.held.value === null ? "menu" : "turn",
  run: () => hand.turn(by),
});

export function SolidTable(table: TableProps<TilesPuzzle, PieceMove>) {
  const { game, layout, advice, heat } = table;
  const { puzzle } = game;
  const hand = useMemo(() => new SolidHand(game), [game]);
  const svg = useRef<SVGSVGElement>(null);
  const carriedAt = useSignal<Point | null>(null);
  const aim = useSignal<Cell | null>(null);
  const finder = useRef<CellFinder>(null);
  const zoom = useZoom(table);
  const fold = useFold(table, zoom.stage.ref, zoom.isOn);
  const painting = usePainting(table, hand);

  const cellAt = (screen: Point) =>
    finder.current?.(screen) ??
    (fold.isFolded ? null : cellUnder(svg.current as SVGSVGElement, layout, screen));

  /** A tap on the solid becomes a click on the same cell of the layers, so both act alike. */
  function tapSolid(cell: Cell, [clientX, clientY]: Point) {
    cellElement(svg.current, cell)?.dispatchEvent(
      new MouseEvent("click", { clientX, clientY, detail: 1 }),
    );
  }

  function grabFromTray(name: string, event: PointerEvent) {
    const cancel = () => {
      carriedAt.value = null;
      aim.value = null;
    };
    watchForDrag(event, () => {
      hand.take(name);
      return {
        move(screen) {
          carriedAt.value = screen;
          aim.value = cellAt(screen);
        },
        end(screen) {
          const cell = cellAt(screen);
          cancel();
          if (cell && !game.moveAt(cell)) hand.press(cell);
        },
        cancel,
      };
    });
  }

  useShortcuts([{ shortcut: KEYS.letGo, run: painting.rubOut?.run ?? (() => hand.take(null)) }]);

  const held = hand.held.value;
  const pins = hand.pins.value;
  const preview = hand.way.value;
  const selected = hand.selected.value;
  const place: ButtonProps = {
    label: text.tools.place,
    icon: "check",
    shortcut: KEYS.place,
    disabled: !preview,
    need: held === null ? "menu" : "finish",
    once: true,
    run: () => hand.place(),
  };
  const putBack = handTool(hand, "putBack", () => hand.putBack());
  const marks = [
    ...markEach("pin", pins),
    ...mark("selected", selected ? cellsOf(selected) : []),
    ...painting.marks,
  ];
  const heatMap = useHeatMap(layout, heat, hand, preview);

  return (
    <>
      <div
        ref={fold.stage}
        class={classes("stack", styles.solidStage, fold.isFolded && styles.folded)}
        data-solid
      >
        <SolidView
          puzzle={puzzle}
          showing={{
            placed: game.placed.value,
            given: game.given,
            pencilled: game.pencilled.value.moves,
            ghosts: preview ? [preview] : [],
            paint: game.paint.value,
            marks,
          }}
          advice={advice}
          solved={game.solved.value}
          unfold={fold.tool}
          onTap={tapSolid}
          aim={aim}
          finder={finder}
        />
        <Way hand={hand} />
        <div {...zoom.stage} onFocusIn={fold.onFocusIn}>
          <PlayBoard
            table={table}
            svgRef={svg}
            preview={preview}
            marks={marks}
            between={[heatMap.drawing, painting.drawing]}
            describe={(cell) => [
              hasCell(pins, cell) && text.spoken.pinned,
              heatMap.describe(cell),
              painting.describe(cell),
            ]}
            onPress={(cell) => painting.press(cell) || hand.press(cell)}
            onAim={(cell) => {
              aim.value = cell;
            }}
            onGrab={(cell, event) => painting.grab(cell, event) || watchForDrag(event, () => STAY)}
          >
            {heatMap.tag}
          </PlayBoard>
        </div>
      </div>
      <Tray hand={hand} table={table} board={svg} onGrab={grabFromTray} />
      <TableTools
        table={table}
        tools={[
          !painting.otherwise && wayTool(hand, "previousWay", -1),
          painting.otherwise ?? wayTool(hand, "nextWay", 1),
          painting.done && !painting.done.disabled ? painting.done : place,
          painting.rubOut ?? (held === null ? { ...putBack, need: "menu" } : putBack),
          !fold.isFolded && zoom.tool,
        ]}
      />
      {carriedAt.value && held !== null && (
        <Carried at={carriedAt.value}>{hand.pieces.draw(held, UPRIGHT)}</Carried>
      )}
    </>
  );
}
