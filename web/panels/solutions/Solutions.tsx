import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { describeMove, familyOf } from "../../families";
import type { CountRequest, Move, Position, SolutionsRequest } from "../../generated/messages";
import { Picture } from "../../parts/Picture";
import { SolverState, solverDelay } from "../../parts/SolverState";
import type { PanelProps } from "../../play/mode";
import type { Solver } from "../../solver/client";
import type { Reply } from "../../solver/protocol";
import { dialogs, text } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useReply } from "../../ui/hooks";
import { LiveText } from "../../ui/LiveText";
import styles from "./solutions.module.css";

const PAGE_SIZE = 12;

const words = dialogs.solutions;

interface Props {
  position: Position;
  /** The moves that have won the game, if any have. */
  own: Move[];
  solver: Solver;
  total?: string;
  distinct: boolean;
}

function countLines(
  reply: Reply<CountRequest> | null,
  isStart: boolean,
): [raw: string, distinct?: string] {
  if (reply?.error) return [text.solver.refused(reply.error)];
  if (!reply?.answer) return [text.solutions.counting];
  const { solutions, distinct, complete } = reply.answer;
  if (solutions === "0")
    return [complete ? words.none : reply.done ? words.timedOut : text.solutions.counting];
  return complete
    ? [words[isStart ? "inAll" : "total"](solutions), distinct && words.distinct(distinct)]
    : [
        (isStart ? words.atLeastInAll : words.atLeast)(solutions),
        distinct && words.distinctSoFar(distinct),
      ];
}

function Browser({ position, own, solver, total, distinct }: Props) {
  const { puzzle, given } = position;
  const [index, setIndex] = useState(0);
  const start = index - (index % PAGE_SIZE);
  const request = useMemo<SolutionsRequest>(
    () => ({ type: "solutions", position, start, limit: PAGE_SIZE, distinct, build: own }),
    [position, own, start, distinct],
  );
  const page = useReply(solver, request)?.answer;
  const moves = page?.solutions.at(index - start)?.slice(given.length);
  const atEnd = !moves || (page?.last && index - start + 1 === page.solutions.length);
  const waiting = solverDelay(solver) ?? words.searching;
  const nothing = page ? (page.last ? words.none : words.timedOut) : waiting;
  const draw = (shown: Move[], layersAcross?: number) => (
    <Picture puzzle={puzzle} given={given} moves={shown} layersAcross={layersAcross} />
  );
  const fittings = page?.fittings?.at(index - start);
  const isOwn = index === 0 && own.length > 0 && page?.fittings !== undefined;
  const picture =
    moves &&
    (familyOf(puzzle).art.assembly?.({ puzzle, given, moves, fittings, drawLayers: draw }) ||
      draw(moves));
  return (
    <>
      <figure class={`fitted ${styles.solution}`}>
        {picture ?? nothing}
        <figcaption class="spoken">
          {text.spoken.sentences(moves?.map((move) => describeMove(puzzle, move)) ?? [])}
        </figcaption>
      </figure>
      <div class="across pager">
        <Button
          label={words.previous}
          icon="back"
          look="bare"
          disabled={index === 0}
          run={() => setIndex(index - 1)}
        />
        <LiveText>{isOwn ? words.own : words.position(index, total)}</LiveText>
        <Button
          label={words.next}
          icon="forward"
          look="bare"
          disabled={atEnd}
          run={() => setIndex(index + 1)}
        />
      </div>
    </>
  );
}

/** Counts the solutions that remain, and shows them when asked. After a win, it shows them all. */
export function Solutions({ round, onClose }: PanelProps) {
  const { solver } = round.services;
  const [solved, played] = [round.game.solved.value, round.game.position.value];
  const position = useMemo(() => (solved ? { ...played, moves: [] } : played), [played, solved]);
  const own = useMemo(() => (solved ? played.moves : []), [played, solved]);
  const [revealed, setRevealed] = useState(solved);
  const [onlyDistinct, setOnlyDistinct] = useState(false);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => shown.current?.focus(), [revealed]); // from the guard's button, which is gone
  useEffect(() => round[revealed ? "noteAnswer" : "noteCheck"](), [revealed]);
  const request = useMemo<CountRequest>(() => ({ type: "count", position }), [position]);
  const reply = useReply(solver, request);
  const tally = reply?.answer;
  const total = tally?.complete ? tally[onlyDistinct ? "distinct" : "solutions"] : undefined;
  const [raw, distinct] =
    solver.state.value === "failed"
      ? [text.solver[solver.fault]]
      : countLines(reply, position.moves.length === 0);
  return (
    <Dialog title={text.solutions.title} onClose={onClose}>
      <p class={styles.counts}>
        <strong>{raw}</strong> <span>{distinct}</span>
      </p>
      <SolverState solver={solver} />
      {revealed && (
        <div class={styles.solutions} ref={shown} tabIndex={-1}>
          <Browser
            key={onlyDistinct}
            solver={solver}
            position={position}
            own={own}
            total={total}
            distinct={onlyDistinct}
          />
          {(onlyDistinct || tally?.distinct !== tally?.solutions) && (
            <Button
              label={words.onlyDistinct}
              pressed={onlyDistinct}
              run={() => setOnlyDistinct(!onlyDistinct)}
            />
          )}
        </div>
      )}
      {!revealed && total !== "0" && (
        <div class={`fitted ${styles.solution} ${styles.guard}`}>
          <p>{words.guard}</p>
          <Button label={words.reveal} icon="eye" run={() => setRevealed(true)} />
        </div>
      )}
    </Dialog>
  );
}
