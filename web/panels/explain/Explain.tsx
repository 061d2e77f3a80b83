import { batch } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { markEach } from "../../board/Marks";
import { hasCell } from "../../core/cells";
import { cellsOf, without } from "../../core/moves";
import { withNotes } from "../../core/notes";
import { outcomeOf } from "../../core/outcome";
import type { Cell, ExplainRequest, Explanation, Position, Puzzle } from "../../generated/messages";
import type { PanelProps } from "../../play/mode";
import type { Solver } from "../../solver/client";
import { factsOfRepair, factsOfStep } from "../../solver/givenAway";
import type { Reply } from "../../solver/protocol";
import { NO_ADVICE } from "../../table/advice";
import { type Frame, framesOf } from "../../teach/frames";
import { pictureOf } from "../../teach/pictures";
import { Saying } from "../../teach/Saying";
import { wordsOf } from "../../teach/sentences";
import { Walk } from "../../teach/Walk";
import { teaching, techniques, text } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useReply } from "../../ui/hooks";

const MOST_CROSSES_NAMED = 3;

const close = () => document.querySelector<HTMLDialogElement>("dialog:has([data-walk])")?.close();

/** The position once so many steps are done. At a dead end they only argue, and play nothing. */
function after(start: Position, answer: Explanation, done: number): Position {
  const { verdict, crosses, wrong_crosses, steps } = answer;
  if (verdict !== "promising")
    return { ...start, crosses: start.crosses?.filter((cell) => !hasCell(wrong_crosses, cell)) };
  const { place, rule_out, notes } = outcomeOf(steps.slice(0, done));
  const moves = [...start.moves, ...place];
  const covered = moves.flatMap(cellsOf);
  const crossed = [...crosses, ...rule_out];
  return { ...start, moves, notes, crosses: crossed.filter((cell) => !hasCell(covered, cell)) };
}

/** On the way to a solution, what earlier steps have proved is on the board already. */
function framesOfWalk(puzzle: Puzzle, { verdict, steps }: Explanation): Frame[] {
  if (verdict !== "promising") return framesOf(puzzle, steps, true);
  return steps.flatMap((one, step) =>
    framesOf(puzzle, [one], true).map((frame) => ({ ...frame, step })),
  );
}

/** What to say where the steps end, or while there are none. */
function lastWords(reply: Reply<ExplainRequest> | null, solver: Solver): string {
  const { explain } = teaching;
  const verdict = reply?.answer?.verdict;
  if (reply?.error) return text.solver.refused(reply.error);
  if (reply?.answer?.solved) return explain.solved;
  if (verdict === "dead_end" || verdict === "conflict") return explain[verdict];
  if (reply?.done) return explain.outOfTime;
  return solver.state.value === "failed" ? explain.unavailable : explain.waiting;
}

function WrongCrosses({ cells, isStuck }: { cells: Cell[]; isStuck: boolean }) {
  const named = cells.length <= MOST_CROSSES_NAMED;
  const where = [teaching.explain.crossesAt(text.spoken.cells(cells))];
  return (
    <Saying
      name={text.hints[isStuck ? "wrongCrossesToo" : "wrongCrosses"](cells.length)}
      said={[
        text.hints.whyCrosses,
        teaching.explain.without(cells.length),
        ...(named ? where : []),
      ]}
      shown={named ? [] : where}
    />
  );
}

/** Walks from the game's position to a solution, on a board of its own. */
export function Explain({ round, onClose }: PanelProps) {
  const {
    game,
    services: { solver },
  } = round;
  useLayoutEffect(round.noteAnswer, []);
  const { explain } = teaching;
  const [start, setStart] = useState<Position>({
    ...game.position.peek(),
    crosses: game.crosses.peek(),
  });
  const [at, turnTo] = useState(0);
  const request = useMemo(() => ({ type: "explain" as const, position: start }), [start]);
  const reply = useReply(solver, request);
  const answer = reply?.answer;
  const frames = useMemo(() => (answer ? framesOfWalk(game.puzzle, answer) : []), [answer]);
  const way = answer?.verdict === "promising" ? answer : null;
  const wrong = answer?.wrong_crosses ?? [];
  // Wrong crosses get a step of their own, before the solver's.
  const opening = Number(wrong.length > 0);
  const isOpening = at < opening;
  const steps = opening + (answer?.steps.length ?? 0);

  // One more frame than the steps have shows where they end.
  const frame = isOpening ? undefined : frames.at(at - opening);
  const done = isOpening ? 0 : frame ? opening + frame.step : steps;
  const position = answer && !isOpening ? after(start, answer, done - opening) : start;
  const isStuck = answer?.verdict === "dead_end" || answer?.verdict === "conflict";

  // Steps that the slider skips count too, since the board shows what they found.
  const seen = Math.min(done + 1, steps);
  useLayoutEffect(() => {
    if (!answer) return;
    const facts = answer.steps.map(factsOfStep);
    round.noteHints(
      [...(opening ? [factsOfRepair({ rule_out: wrong })] : []), ...facts].slice(0, seen),
    );
  }, [seen]);

  useLayoutEffect(
    () => document.querySelector<HTMLElement>("[data-part=steps] > :last-child")?.focus(),
    [],
  );

  function playOn() {
    const now = game.moves.value;
    // The changes are one step to undo.
    batch(() => {
      game.play({ remove: without(now, position.moves), add: without(position.moves, now) });
      game.setCrosses(position.crosses ?? [], true);
      game.setNotes(withNotes(game.notes.value, position.notes ?? []), true);
    });
    close();
  }

  function fromTheStart() {
    setStart({ ...start, moves: [], crosses: [] });
    turnTo(0);
  }

  function toStep(step: number) {
    const first = frames.findIndex((one) => opening + one.step === step);
    turnTo(step < opening ? 0 : opening + (first < 0 ? frames.length : first));
  }

  const canRestart = start.moves.length > 0 && answer !== undefined && !way;
  const isChanged = done > 0 || start.moves !== game.moves.value;
  const action = canRestart
    ? { label: explain.fromTheStart, run: fromTheStart }
    : { label: explain.playOn, run: playOn, disabled: !way || !isChanged };
  const place = done < steps ? explain.step(done, steps, !reply?.done) : explain.end;
  const own = frames.filter(({ step }) => step === frame?.step);
  return (
    <Dialog title={text.hints.explain} onClose={onClose}>
      <Walk
        position={position}
        advice={
          frame
            ? pictureOf(position, frame)
            : { ...NO_ADVICE, marks: markEach("take-back", isOpening ? wrong : []) }
        }
        at={at}
        count={opening + frames.length + 1}
        turnTo={turnTo}
        middle={<Button {...action} once />}
        lead={
          steps > 0 && (
            <label>
              <span aria-hidden="true">{isStuck ? text.verdicts.dead_end : place}</span>
              <input
                type="range"
                aria-label={explain.steps}
                aria-valuetext={place}
                max={steps}
                value={done}
                onInput={({ currentTarget }) => toStep(currentTarget.valueAsNumber)}
              />
            </label>
          )
        }
      >
        {frame ? (
          <Saying
            name={techniques.names[frame.technique]}
            count={own.length > 1 ? teaching.frameCount(own.indexOf(frame), own.length) : undefined}
            {...wordsOf(position, frame)}
          />
        ) : isOpening ? (
          <WrongCrosses cells={wrong} isStuck={isStuck} />
        ) : (
          <Saying said={[lastWords(reply, solver)]} shown={[]} />
        )}
      </Walk>
    </Dialog>
  );
}
