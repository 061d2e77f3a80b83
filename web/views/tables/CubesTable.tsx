import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Board, focusBoard } from "../../board/Board";
import { blocksOf } from "../../board/blocks";
import { cellAt } from "../../board/layout";
import type { Mark } from "../../board/Marks";
import { boardPoint, watchForDrag } from "../../board/pointer";
import { Scene } from "../../board/Scene";
import { Solid } from "../../board/Solid";
import { CubeHand } from "../../game/cubeHand";
import { type Point, UPRIGHT } from "../../game/grids";
import { hasCell } from "../../game/moves";
import { pieceNamed } from "../../game/tiles";
import type { TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { describeCell, describeLoose, describePlace } from "../../text/describe";
import { LayerNames } from "../parts/LayerNames";
import { KEYS, useShortcuts } from "../parts/shortcuts";
import { Toolbar } from "../parts/Toolbar";
import { CubeView } from "./CubeView";
import { useHeatMap } from "./heatMap";
import { Overlay } from "./Overlay";
import { usePainting } from "./painting";
import { Carried, Tray } from "./Tray";
import { askAboutCell, type TableProps } from "./table";

// Wide enough for a four-cube piece, so that small pieces are all drawn to one scale.
const PIECE_SPAN = 4;

function WayTools({ hand, solved }: { hand: CubeHand; solved: boolean }) {
  const { tools, cubes } = text;
  const way = hand.way.value;
  const count = hand.ways.value.length;
  const step = (name: "previousWay" | "nextWay", by: number) =>
    ({
      label: tools[name],
      icon: by < 0 ? "back" : "forward",
      look: "bare",
      shortcut: KEYS[name],
      disabled: count < 2,
      run: () => hand.step(by),
    }) as const;
  return (
    <Toolbar
      class="tools"
      tools={[
        step("previousWay", -1),
        step("nextWay", 1),
        {
          label: tools.place,
          icon: "check",
          shortcut: KEYS.place,
          disabled: !way,
          run: () => hand.place(),
        },
      ]}
    >
      <p class="way" role="status">
        {way && cubes.way(hand.wayIndex.value, count)}
        {way && <span class="spoken"> {text.spoken.wouldCover(describePlace(way))}</span>}
        {!way && !solved && (hand.held.value === null ? cubes.choose : cubes.noWay)}
      </p>
    </Toolbar>
  );
}

export function CubesTable({ game, layout, advice, heat, ask }: TableProps<TilesPuzzle>) {
  const { puzzle } = game;
  const hand = useMemo(() => new CubeHand(game), [game]);
  const svg = useRef<SVGSVGElement>(null);
  const carriedAt = useSignal<Point | null>(null);
  const painting = usePainting(game, hand, layout, svg);

  function grabFromTray(name: string, event: PointerEvent) {
    const cancel = () => {
      carriedAt.value = null;
    };
    watchForDrag(event, () => {
      hand.take(name);
      return {
        move(screen) {
          carriedAt.value = screen;
        },
        end(screen) {
          const cell = cellAt(layout, boardPoint(svg.current as SVGSVGElement, screen));
          cancel();
          if (cell && !game.moveAt(cell)) hand.press(cell);
        },
        cancel,
      };
    });
  }

  useShortcuts([
    { shortcut: KEYS.letGo, run: () => (painting?.tools ? painting.clear() : hand.take(null)) },
  ]);

  const held = hand.held.value;
  const pins = hand.pins.value;
  const preview = painting?.match ?? hand.way.value;
  const heatMap = useHeatMap(puzzle, layout, heat, held, preview);
  const draw = (piece: string) => (
    <Solid
      blocks={blocksOf(puzzle, { piece, cells: pieceNamed(puzzle, piece).cells })}
      span={PIECE_SPAN}
    />
  );

  return (
    <>
      <div class="stage solid">
        <CubeView puzzle={puzzle} moves={game.placed.value} ghost={preview ?? advice.move} />
        <Board
          layout={layout}
          svgRef={svg}
          label={text.play.board}
          onPick={askAboutCell(ask)}
          describeCell={(cell) =>
            describeCell(game, cell, [
              hasCell(pins, cell) && text.spoken.pinned,
              heatMap.describe(cell),
              painting?.describe(cell) ?? null,
            ])
          }
          onPress={(cell) => painting?.press(cell) || hand.press(cell)}
          onGrab={(cell, event) => held === null && painting?.grab(cell, event)}
        >
          <LayerNames layout={layout} />
          <Scene puzzle={puzzle} layout={layout} given={game.given} moves={game.moves.value} />
          {heatMap.drawing}
          {painting?.drawing}
          <Overlay
            game={game}
            layout={layout}
            advice={advice}
            preview={preview}
            marks={pins.map((cell): Mark => ({ kind: "pin", cells: [cell] }))}
          />
          {heatMap.tag}
        </Board>
      </div>
      <Tray
        hand={hand}
        advice={advice}
        onPick={ask && ((name) => ask({ kind: "piece", name }))}
        named
        describe={(name) => describeLoose(puzzle, name, UPRIGHT)}
        draw={draw}
        onGrab={grabFromTray}
        onAgain={() => hand.step(1)}
        onKeyTake={() => focusBoard(svg.current)}
      />
      {painting?.tools ? (
        <Toolbar class="tools" tools={painting.tools} />
      ) : (
        <WayTools hand={hand} solved={game.solved.value} />
      )}
      {carriedAt.value && held !== null && <Carried at={carriedAt.value}>{draw(held)}</Carried>}
    </>
  );
}
