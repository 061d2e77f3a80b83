import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { nthColour } from "../../../board/palette";
import type { PiecesRequest, TilesPuzzle } from "../../../generated/messages";
import type { Grid } from "../../../grids/grid";
import type { Solver } from "../../../solver/client";
import type { Reply } from "../../../solver/protocol";
import { text } from "../../../text";
import { editor } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { LiveText } from "../../../ui/LiveText";
import { Select } from "../../../ui/Select";
import { gridOf } from "../rules";
import { describePiece } from "../words";
import { choicesRequest, describeSearch } from "./choices";
import styles from "./desk.module.css";
import { ShapePicture } from "./ShapePicture";
import type { PieceSet, Shape } from "./standardSets";

const words = editor.tiles.choices;

interface ChoiceProps {
  grid: Grid;
  set: PieceSet;
  names: string[];
  take(shapes: Shape[]): void;
}

function Choice({ grid, set, names, take }: ChoiceProps) {
  // The list is drawn again at every report of progress.
  const { shapes, description, pictures } = useMemo(() => {
    const shapes = set.shapes.filter(({ name }) => names.includes(name));
    return {
      shapes,
      description: shapes.map(({ name, cells }) => describePiece(grid, name, cells)).join(". "),
      pictures: shapes.map((shape) => (
        <span key={shape.name}>
          <ShapePicture
            grid={grid}
            cells={shape.cells}
            colour={nthColour(set.shapes.indexOf(shape))}
          />
          <small>{`${shape.name} `}</small>
        </span>
      )),
    };
  }, [grid, set, names.join()]);
  return (
    <li>
      <button
        type="button"
        class="button"
        aria-label={words.take(names)}
        aria-description={description}
        onClick={() => take(shapes)}
      >
        {pictures}
      </button>
    </li>
  );
}

interface Props {
  puzzle: TilesPuzzle;
  sets: PieceSet[];
  solver: Solver;
  take(shapes: Shape[]): void;
}

/** Lists the choices from a standard set that fill the board in one way, as the solver finds them. */
export function PieceChoices({ puzzle, sets, solver, take }: Props) {
  // Each search is a new object, so that the same set can be searched again.
  const [search, setSearch] = useState({ set: sets[0] });
  const [cancelled, setCancelled] = useState<typeof search | null>(null);
  const [latest, setLatest] = useState<{ to: typeof search; reply: Reply<PiecesRequest> }>();
  const { set } = search;
  const isCancelled = cancelled === search;
  const reply = latest?.to === search ? latest.reply : { done: false };
  useEffect(() => {
    if (isCancelled) return;
    const request = choicesRequest(puzzle, set.shapes);
    return solver.ask(request, (reply) => setLatest({ to: search, reply }));
  }, [solver, puzzle, search, isCancelled]);

  // The button that led here is gone.
  const intro = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => intro.current?.focus(), []);

  const { choices = [], progress = 0 } = reply.answer ?? {};
  const state = solver.state.value;
  const isOpen = !reply.done && !isCancelled;
  const hasFailed = isOpen && state === "failed";
  const delay =
    isOpen && state !== "ready" && text.solver[state === "failed" ? solver.fault : "loading"];
  return (
    <>
      <p ref={intro} tabIndex={-1} class={`aside ${styles.intro}`}>
        {words.about}
      </p>
      <div class={styles.search}>
        <Select
          label={words.set}
          value={set.name}
          options={sets.map(({ name }) => name)}
          show={(name) => editor.tiles.setNames[name]}
          choose={(next) => setSearch({ set: sets.find(({ name }) => name === next) ?? set })}
        />
        {hasFailed && solver.fault !== "unstartable" ? (
          <Button label={text.solver.retry} once run={() => void solver.boot()} />
        ) : (
          <Button
            label={isCancelled ? words.again : words.cancel}
            disabled={reply.done && !isCancelled}
            once
            run={() => (isCancelled ? setSearch({ set }) : setCancelled(search))}
          />
        )}
        <LiveText>{delay || describeSearch(reply, isCancelled)}</LiveText>
        {isOpen && !hasFailed && (
          <progress
            aria-label={delay || words.searching}
            value={delay ? solver.progress.value : progress}
          />
        )}
      </div>
      <ul class={styles.choices} aria-label={words.list}>
        {choices.map((names) => (
          <Choice key={names.join()} grid={gridOf(puzzle)} set={set} names={names} take={take} />
        ))}
      </ul>
    </>
  );
}
