import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Board, focusBoard } from "../../board/Board";
import { Loose } from "../../board/Loose";
import {
  boardPoint,
  cellPixels,
  type Drag,
  screenPoint,
  screenPointOf,
  watchForDrag,
} from "../../board/pointer";
import { Scene } from "../../board/Scene";
import { SIDES, shifted } from "../../game/edges";
import { FlatHand } from "../../game/flatHand";
import type { Game } from "../../game/game";
import { centroid, type FlatGrid, type Point } from "../../game/grids";
import { edgesKit, tilesKit } from "../../game/kits";
import { cellsOf, sameCell } from "../../game/moves";
import type { Cell, EdgesPuzzle, TileMove, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { describeCell, describeLoose, describePlace } from "../../text/describe";
import type { ButtonProps } from "../parts/Button";
import { KEYS, useShortcuts } from "../parts/shortcuts";
import { Toolbar } from "../parts/Toolbar";
import { useHeatMap } from "./heatMap";
import { Overlay } from "./Overlay";
import { usePainting } from "./painting";
import { Carried, Tray } from "./Tray";
import { askAboutCell, type TableProps } from "./table";
import { useZoom } from "./zoom";

const SHIFT_ICONS = ["up", "right", "down", "left"] as const;

function handTools(hand: FlatHand): (ButtonProps | false)[] {
  const { turns } = hand.kit;
  const disabled = hand.held.value === null && !hand.selected.value;
  const tool = (name: "turn" | "flip" | "putBack"): ButtonProps => ({
    label: text.tools[name],
    icon: name,
    shortcut: KEYS[name],
    disabled,
    run: () => hand[name](),
  });
  return [turns !== "none" && tool("turn"), turns === "flip" && tool("flip"), tool("putBack")];
}

/** A frame or a given tile ties the tiles to their cells. Otherwise a good start may sit wrong. */
function shiftTools(game: Game): ButtonProps[] {
  const { puzzle } = game;
  if (puzzle.kind !== "edges" || puzzle.border !== null || game.given.length > 0) return [];
  const moves = game.moves.value as TileMove[];
  return SIDES.map((_, side) => {
    const moved = shifted(puzzle, moves, side) ?? [];
    return {
      label: text.tools.shift[side],
      icon: SHIFT_ICONS[side],
      look: "bare",
      shortcut: KEYS.shift[side],
      disabled: moved.length === 0,
      run: () => game.play({ remove: moves, add: moved }),
    };
  });
}

/** Flat pieces on any grid, and edge tiles. */
export function FlatTable({
  game,
  layout,
  advice,
  captions,
  heat,
  ask,
}: TableProps<TilesPuzzle | EdgesPuzzle>) {
  const { puzzle } = game;
  const hand = useMemo(() => {
    const kit =
      puzzle.kind === "edges" ? edgesKit(puzzle) : tilesKit(puzzle, puzzle.grid as FlatGrid);
    return new FlatHand(game, kit);
  }, [game, puzzle]);
  const svg = useRef<SVGSVGElement>(null);
  const aim = useSignal<Cell | null>(null);
  const carriedAt = useSignal<Point | null>(null);
  const painting = usePainting(game, hand, layout, svg);

  const zoom = useZoom(layout, advice);

  const board = () => svg.current as SVGSVGElement;
  const placeNear = (screen: Point) => hand.placeNear(boardPoint(board(), screen));

  /** `grip` leads from the pointer to the piece's middle, so that the piece does not jump. */
  function carry(grip: Point): Drag {
    const middle = ([x, y]: Point): Point => [x + grip[0], y + grip[1]];
    return {
      move(screen) {
        carriedAt.value = middle(screen);
      },
      end(screen) {
        carriedAt.value = null;
        hand.drop(placeNear(middle(screen)));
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
    if (!move) return void painting?.grab(cell, event);
    watchForDrag(event, () => {
      const [x, y] = screenPointOf(board(), centroid(hand.kit.grid, cellsOf(move)));
      const pointer = screenPoint(event);
      hand.lift(move);
      return carry([x - pointer[0], y - pointer[1]]);
    });
  }

  function pointAt(cell: Cell) {
    hand.cursor.value = cell;
  }

  useShortcuts([
    { shortcut: KEYS.letGo, run: () => (painting?.tools ? painting.clear() : hand.cancel()) },
  ]);

  const held = hand.held.value;
  const selected = game.solved.value || painting?.tools ? null : hand.selected.value;
  const carried = carriedAt.value;
  const aimed = held === null ? null : aim.value;
  const preview = carried ? placeNear(carried) : aimed && hand.placeOver(aimed);

  const heatMap = useHeatMap(puzzle, layout, heat, held, preview);

  const loose = (name: string, pixels?: number) => (
    <Loose
      puzzle={puzzle}
      grid={hand.kit.grid}
      name={name}
      pose={hand.poseOf(name)}
      cellPixels={pixels}
    />
  );

  const describe = (cell: Cell) =>
    describeCell(game, cell, [
      captions.find((caption) => sameCell(caption.cell, cell))?.text ?? null,
      heatMap.describe(cell),
      painting?.describe(cell) ?? null,
      preview && aimed && sameCell(aimed, cell) && text.spoken.wouldCover(describePlace(preview)),
    ]);

  return (
    <>
      <div {...zoom.stage}>
        <Board
          layout={layout}
          svgRef={svg}
          label={text.play.board}
          onPick={askAboutCell(ask)}
          describeCell={describe}
          onPress={(cell) => painting?.press(cell) || hand.press(cell)}
          onAltPress={(cell) => {
            pointAt(cell);
            hand.turn();
          }}
          onGrab={grabFromBoard}
          onFocus={pointAt}
          onAim={(cell) => {
            aim.value = cell;
          }}
        >
          <Scene
            puzzle={puzzle}
            layout={layout}
            given={game.given}
            moves={game.moves.value.filter((move) => move !== hand.lifted.value)}
            captions={captions}
          />
          {heatMap.drawing}
          {painting?.drawing}
          <Overlay
            game={game}
            layout={layout}
            advice={advice}
            preview={painting?.match ?? preview}
            marks={selected ? [{ kind: "selected", cells: cellsOf(selected) }] : []}
          />
          {heatMap.tag}
        </Board>
      </div>
      <Tray
        hand={hand}
        advice={advice}
        onPick={ask && ((name) => ask({ kind: puzzle.kind === "edges" ? "tile" : "piece", name }))}
        named={puzzle.kind === "tiles" && puzzle.pieces.length > 1}
        describe={(name) => describeLoose(puzzle, name, hand.poseOf(name))}
        draw={loose}
        onGrab={grabFromTray}
        onAgain={() => hand.turn()}
        onKeyTake={() => focusBoard(svg.current)}
      />
      <Toolbar
        class="tools"
        tools={[...(painting?.tools ?? [...handTools(hand), ...shiftTools(game)]), zoom.tool]}
      />
      {carried && held !== null && (
        <Carried at={carried}>{loose(held, cellPixels(board()))}</Carried>
      )}
    </>
  );
}
