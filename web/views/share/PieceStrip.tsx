import { blocksOf } from "../../board/blocks";
import { Loose } from "../../board/Loose";
import { Solid } from "../../board/Solid";
import { UPRIGHT } from "../../game/grids";
import { edgesKit, stockOf } from "../../game/kits";
import { pieceNamed } from "../../game/tiles";
import type { EdgesPuzzle, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";

const MOST_SHOWN = 24;

/** A glance at the pieces, since an empty board says little about a puzzle. */
export function PieceStrip({ puzzle }: { puzzle: TilesPuzzle | EdgesPuzzle }) {
  const stock = puzzle.kind === "edges" ? edgesKit(puzzle).stock : stockOf(puzzle);

  function draw(name: string) {
    if (puzzle.kind === "edges") {
      return <Loose puzzle={puzzle} grid="square" name={name} pose={UPRIGHT} />;
    }
    if (puzzle.grid !== "cube") {
      return <Loose puzzle={puzzle} grid={puzzle.grid} name={name} pose={UPRIGHT} />;
    }
    return (
      <Solid
        blocks={blocksOf(puzzle, { piece: name, cells: pieceNamed(puzzle, name).cells })}
        span={4}
      />
    );
  }

  return (
    <div class="piece-strip" aria-hidden="true">
      {[...stock].slice(0, MOST_SHOWN).map(([name, copies]) => (
        <div key={name}>
          {draw(name)}
          {copies > 1 && text.play.copies(copies)}
        </div>
      ))}
      {stock.size > MOST_SHOWN && <div>…</div>}
    </div>
  );
}
