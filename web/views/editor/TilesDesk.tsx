import { useState } from "preact/hooks";
import { nthColour } from "../../board/palette";
import { cellsIn } from "../../editor/draft";
import { revised } from "../../editor/revise";
import {
  areaOfPieces,
  GOALS,
  goalOf,
  isFreeName,
  withBoard,
  withFrame,
  withGoal,
  withMorePieces,
  withoutPiece,
  withPiece,
} from "../../editor/tiles";
import type { Workbench } from "../../editor/workbench";
import type { TilesPuzzle, Turns } from "../../generated/messages";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Button } from "../parts/Button";
import { Select } from "../parts/Select";
import { type DeskProps, upTo } from "./desk";
import { PieceSets } from "./PieceSets";
import { Rules } from "./Rules";
import { ShapePicture } from "./ShapePicture";
import { Swatch } from "./Swatch";
import { TilesCanvas } from "./TilesCanvas";

type Bench = Workbench<TilesPuzzle>;

const words = editor.tiles;
const AXES = ["layers", "rows", "columns"] as const;
const LONGEST = { flat: 30, cube: 12 };
const MOST_COPIES = 100;

function BoardFields({ bench }: { bench: Bench }) {
  const { puzzle, frame } = bench.draft.value;
  const isEmpty = puzzle.board.length === 0;
  return (
    <div class="row tight">
      {AXES.slice(-frame.length).map((name, axis) => (
        <Select
          key={name}
          label={editor[name]}
          value={frame[axis]}
          options={upTo(LONGEST[puzzle.grid === "cube" ? "cube" : "flat"], frame[axis])}
          show={editor.lengths[name]}
          choose={(length) => bench.change((last) => withFrame(last, frame.with(axis, length)))}
        />
      ))}
      <Button
        label={isEmpty ? words.fill : words.clear}
        run={() => bench.change((last) => withBoard(last, isEmpty ? cellsIn(frame) : []))}
      />
    </div>
  );
}

function PieceFields({ bench, index, remove }: { bench: Bench; index: number; remove(): void }) {
  const puzzle = bench.puzzle.value;
  const { name, copies } = puzzle.pieces[index];
  // What is typed may not be a usable name yet, on the way to one.
  const [typed, setTyped] = useState<{ text: string; name: string } | null>(null);
  function rename(input: HTMLInputElement) {
    const wanted = input.value.trim();
    const isFree = isFreeName(puzzle, index, wanted);
    setTyped({ text: input.value, name: isFree ? wanted : name });
    input.setCustomValidity(isFree ? "" : words.badName);
    if (isFree) bench.change((last) => withPiece(last, index, { name: wanted }), `name ${index}`);
    else if (wanted) input.reportValidity();
  }
  return (
    <div class="row">
      <input
        class="field"
        aria-label={words.name}
        placeholder={words.name}
        maxLength={20}
        value={typed?.name === name ? typed.text : name}
        onInput={(event) => rename(event.currentTarget)}
        onBlur={(event) => {
          event.currentTarget.setCustomValidity("");
          setTyped(null);
        }}
      />
      <Select
        label={words.copies}
        value={copies}
        options={upTo(MOST_COPIES, copies)}
        show={words.copiesOption}
        choose={(count) => bench.change((last) => withPiece(last, index, { copies: count }))}
      />
      <Button label={words.remove} run={remove} />
    </div>
  );
}

function TilesRules({ bench }: { bench: Bench }) {
  const puzzle = bench.puzzle.value;
  const solid: Turns[] = ["rotate", "none"];
  return (
    <Rules bench={bench}>
      <Select
        label={editor.turning}
        value={puzzle.turns}
        options={puzzle.grid === "cube" ? solid : ["flip", ...solid]}
        show={(turns) => words.turns[turns]}
        choose={(turns) => bench.change((last) => revised(last, { turns }))}
      />
      <Select
        label={words.goal}
        value={goalOf(puzzle)}
        options={[...GOALS]}
        show={(goal) => words.goals[goal]}
        choose={(goal) => bench.change((last) => withGoal(last, goal))}
      />
    </Rules>
  );
}

export function TilesDesk({ bench, review }: DeskProps<TilesPuzzle>) {
  const puzzle = bench.puzzle.value;
  const { grid, board, pieces } = puzzle;
  const [chosen, choose] = useState<number | null>(null);
  const [browsing, setBrowsing] = useState(false);
  // Undo may take the chosen piece away.
  const index = chosen !== null && chosen < pieces.length ? chosen : null;

  function drawPiece() {
    const empty = pieces.findIndex(({ cells }) => cells.length === 0);
    if (empty < 0) bench.change((last) => withMorePieces(last, [{ cells: [] }]));
    choose(empty < 0 ? pieces.length : empty);
  }

  function remove(at: number) {
    bench.change((last) => withoutPiece(last, at));
    choose(null);
  }

  function browse() {
    choose(null);
    setBrowsing(true);
  }

  return (
    <>
      <TilesCanvas bench={bench} review={review} index={index} />
      <div class="workspace">
        {index === null ? (
          <BoardFields bench={bench} />
        ) : (
          <PieceFields key={index} bench={bench} index={index} remove={() => remove(index)} />
        )}
        <div class="row">
          <Button label={words.sets} icon="solutions" run={browse} />
          <Button label={words.draw} icon="pencil" run={drawPiece} />
        </div>
        <p class="aside" data-area>
          {words.area(board.length, areaOfPieces(puzzle))}
        </p>
        <fieldset class="swatches" aria-label={words.parts}>
          <Button label={text.play.board} pressed={index === null} run={() => choose(null)} />
          {pieces.map(({ name, cells, copies }, at) => (
            <Swatch
              key={name}
              label={words.piece(name)}
              caption={copies > 1 ? text.play.copies(copies) : undefined}
              pressed={at === index}
              run={() => choose(at)}
            >
              <ShapePicture grid={grid} cells={cells} colour={nthColour(at)} />
            </Swatch>
          ))}
        </fieldset>
        <TilesRules bench={bench} />
      </div>
      {browsing && <PieceSets bench={bench} onClose={() => setBrowsing(false)} />}
    </>
  );
}
