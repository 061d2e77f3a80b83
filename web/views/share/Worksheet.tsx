import type { ComponentChildren } from "preact";
import { blocksOf } from "../../board/blocks";
import { Tile } from "../../board/edges";
import { type Box, boxAround, flatGeometry, layoutOf, viewBox } from "../../board/layout";
import { pieceColour } from "../../board/palette";
import { Solid } from "../../board/Solid";
import { type Caption, Piece } from "../../board/tiles";
import { pieceOf, range } from "../../game/moves";
import type { Move, PieceKind, Position, PuzzleFile, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { describePaperRules } from "../../text/describe";
import { sharing } from "../../text/sharing";
import { Figure, millimetres } from "./Figure";

const words = sharing.worksheet;

// In millimetres. The room is what both A4 and Letter leave below the heading.
const ROOM = { width: 175, height: 195 };
const LARGEST_CELL = { queens: 22, tiles: 20, edges: 42 };
const TILE_BOX: Box = { x: -0.5, y: -0.5, width: 1, height: 1 };

interface CutOut {
  key: string;
  box: Box;
  art: ComponentChildren;
}

/** Spare copies beyond what the board could hold are left out. */
function copiesLeft({ board }: TilesPuzzle, piece: PieceKind, given: Move[]): number {
  const used = given.filter((move) => pieceOf(move) === piece.name).length;
  return Math.max(0, Math.min(piece.copies, Math.ceil(board.length / piece.cells.length)) - used);
}

function cutOutsOf({ puzzle, given }: Position): CutOut[] {
  if (puzzle.kind === "edges") {
    const fixed = given.map(pieceOf);
    return puzzle.tiles
      .map((_, at) => ({
        key: String(at + 1),
        box: TILE_BOX,
        art: <Tile puzzle={puzzle} tile={at + 1} turn={0} />,
      }))
      .filter(({ key }) => !fixed.includes(key));
  }
  if (puzzle.kind === "queens" || puzzle.grid === "cube") return [];
  const geometry = flatGeometry(puzzle.grid);
  return puzzle.pieces.flatMap((piece) => {
    const { name, cells } = piece;
    const box = boxAround(cells.flatMap(geometry.corners), 0);
    const label = puzzle.pieces.length > 1 ? name : undefined;
    const colour = pieceColour(puzzle, name);
    return range(copiesLeft(puzzle, piece, given)).map((copy) => ({
      key: `${copy} ${name}`,
      box,
      art: <Piece geometry={geometry} cells={cells} colour={colour} name={label} />,
    }));
  });
}

function Solids({ puzzle, given }: { puzzle: TilesPuzzle; given: Move[] }) {
  return (
    <section>
      <h2>{words.build}</h2>
      <div class="cut-outs">
        {puzzle.pieces.map((piece) => {
          const copies = copiesLeft(puzzle, piece, given);
          const blocks = blocksOf(puzzle, { piece: piece.name, cells: piece.cells });
          return (
            copies > 0 && (
              <figure key={piece.name}>
                <Solid blocks={blocks} span={4} />
                <figcaption>
                  {piece.name} {copies > 1 && text.play.copies(copies)}
                </figcaption>
              </figure>
            )
          );
        })}
      </div>
    </section>
  );
}

interface Props {
  file: PuzzleFile;
  captions: Caption[];
  /** The moves that finish the puzzle. */
  answer?: Move[];
}

/** Shown only in print. The board and its pieces share one scale, so that the pieces fit. */
export function Worksheet({ file: { title, position }, captions, answer }: Props) {
  const { puzzle, given } = position;
  const cutOuts = cutOutsOf(position);
  const scale = [layoutOf(puzzle), ...cutOuts].reduce(
    (most, { box }) => Math.min(most, ROOM.width / box.width, ROOM.height / box.height),
    LARGEST_CELL[puzzle.kind],
  );
  const figure = (moves: Move[]) => (
    <Figure
      position={{ ...position, moves }}
      captions={captions}
      cellMillimetres={scale}
      lettered
    />
  );
  return (
    <div class="worksheet paper">
      <section>
        <h1>{title}</h1>
        <p>{describePaperRules(puzzle)}</p>
        {figure([])}
      </section>
      {cutOuts.length > 0 && (
        <section>
          <h2>{words.cutOut}</h2>
          <div class="cut-outs">
            {cutOuts.map(({ key, box, art }) => (
              <svg
                key={key}
                class="drawing"
                viewBox={viewBox(box)}
                style={millimetres(box, scale)}
                aria-hidden="true"
              >
                {art}
              </svg>
            ))}
          </div>
        </section>
      )}
      {puzzle.kind === "tiles" && puzzle.grid === "cube" && (
        <Solids puzzle={puzzle} given={given} />
      )}
      {answer && (
        <section class="answer">
          <h1>{words.answer(title)}</h1>
          {figure(answer)}
        </section>
      )}
    </div>
  );
}
