import styles from "../../board/cut-outs.module.css";
import { boxAround } from "../../board/layout";
import { range } from "../../core/lists";
import type { Piece, PieceMove, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import type { CutOut, Worksheet } from "../family";
import { pieceColour } from "./colours";
import { inShownOrder, shownName } from "./letters";
import { PieceShape } from "./PieceShape";
import { copiesIn, gridOf } from "./rules";
import { blocksOf, Solid } from "./solid/Solid";
import { goalText, turnsInSpace } from "./words";

/** Spare copies beyond what the board could hold are left out. */
function copiesLeft({ board }: TilesPuzzle, piece: Piece, given: PieceMove[]): number {
  const used = copiesIn(given, piece.name);
  return Math.max(0, Math.min(piece.copies, Math.ceil(board.length / piece.cells.length)) - used);
}

function cutOuts(puzzle: TilesPuzzle, given: PieceMove[]): CutOut[] {
  const geometry = gridOf(puzzle);
  if (isSolid(geometry)) return [];
  return inShownOrder(puzzle).flatMap((piece) => {
    const { name, cells } = piece;
    const box = boxAround(cells.flatMap(geometry.corners), 0);
    const label = puzzle.pieces.length > 1 ? shownName(puzzle, name) : undefined;
    const colour = pieceColour(puzzle, name);
    return range(copiesLeft(puzzle, piece, given)).map((copy) => ({
      key: `${copy} ${name}`,
      box,
      art: (
        <PieceShape
          geometry={geometry}
          cells={cells}
          colour={colour}
          beads={puzzle.beads}
          name={label}
        />
      ),
    }));
  });
}

function Solids({ puzzle, given }: { puzzle: TilesPuzzle; given: PieceMove[] }) {
  if (!isSolid(gridOf(puzzle))) return null;
  return (
    <section>
      <h2>{sharing.worksheet.build}</h2>
      <div class={styles.cutOuts}>
        {inShownOrder(puzzle).map((piece) => {
          const copies = copiesLeft(puzzle, piece, given);
          const blocks = blocksOf(puzzle, { piece: piece.name, cells: piece.cells });
          return (
            copies > 0 && (
              <figure key={piece.name}>
                <Solid grid={gridOf(puzzle)} blocks={blocks} span={4} />
                <figcaption>
                  {shownName(puzzle, piece.name)} {copies > 1 && text.play.copies(copies)}
                </figcaption>
              </figure>
            )
          );
        })}
      </div>
    </section>
  );
}

export const worksheet: Worksheet<TilesPuzzle, PieceMove> = {
  largestCell: 20,
  // For a solid, the rules on the screen speak of pressing cells.
  rules: (puzzle) => turnsInSpace(puzzle) && goalText(puzzle),
  letters: (puzzle) =>
    Object.fromEntries(puzzle.pieces.map(({ name }) => [name, shownName(puzzle, name)])),
  cutOuts,
  Extra: Solids,
};
