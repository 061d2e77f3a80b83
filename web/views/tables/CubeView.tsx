import { useEffect, useRef, useState } from "preact/hooks";
import { emptyCells } from "../../board/blocks";
import type { OrbitView } from "../../board/orbit";
import { Picture } from "../../board/Picture";
import { moveColour } from "../../board/palette";
import { cellsOf } from "../../game/moves";
import type { Move, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";

interface Props {
  puzzle: TilesPuzzle;
  moves: Move[];
  ghost: Move | null;
}

const ORBIT_KEYS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The solid in three dimensions. A still picture stands in until then, or without WebGL. */
export function CubeView({ puzzle, moves, ghost }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<OrbitView | null>(null);
  const [spread, setSpread] = useState(0);

  useEffect(() => {
    const opening = import("../../board/orbit")
      .then(({ OrbitView }) => canvas.current && new OrbitView(canvas.current, puzzle.board))
      .catch(() => null);
    void opening.then(setView);
    return () => void opening.then((opened) => opened?.dispose());
  }, [puzzle]);

  useEffect(() => {
    const shown = ghost ? [...moves, ghost] : moves;
    const parts = shown.map((move) => ({
      cells: cellsOf(move),
      colour: moveColour(puzzle, move),
      ghost: move === ghost,
    }));
    view?.show(parts, emptyCells(puzzle, shown), spread);
  }, [view, puzzle, moves, ghost, spread]);

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.key in ORBIT_KEYS)) return;
    event.preventDefault();
    view?.orbit(...ORBIT_KEYS[event.key]);
  }

  return (
    <div class="cube-view">
      <canvas
        ref={canvas}
        hidden={!view}
        tabindex={0}
        aria-label={text.cubes.view}
        onKeyDown={onKeyDown}
      />
      {view ? (
        <label>
          {text.cubes.spread}
          <input
            type="range"
            max={1}
            step={0.05}
            value={spread}
            onInput={(event) => setSpread(event.currentTarget.valueAsNumber)}
          />
        </label>
      ) : (
        <Picture puzzle={puzzle} given={[]} moves={moves} solid />
      )}
    </div>
  );
}
