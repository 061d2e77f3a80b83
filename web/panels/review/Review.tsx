import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { mark } from "../../board/Marks";
import type { Snapshot } from "../../core/history";
import { cellsOf } from "../../core/moves";
import { SolverState, solverDelay } from "../../parts/SolverState";
import { troubleShown } from "../../play/advice";
import type { PanelProps } from "../../play/mode";
import type { Advice } from "../../table/advice";
import { Saying } from "../../teach/Saying";
import { Walk } from "../../teach/Walk";
import { teaching, text } from "../../text";
import { review as words } from "../../text/around";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useReply } from "../../ui/hooks";
import { Chart } from "./Chart";
import { MoveList } from "./MoveList";
import styles from "./review.module.css";
import {
  duration,
  headline,
  movesAt,
  reasonOf,
  type Story,
  storyOf,
  titleOf,
  wordsAt,
} from "./story";
import { asLeft, beforeMistake, requestFor, timelineOf, winsIn, worstOf } from "./timeline";
import { Why } from "./Why";

const close = () => document.querySelector<HTMLDialogElement>("dialog:has([data-walk])")?.close();

function marksAt({ points, boards, mistakes }: Story, at: number): Advice {
  const { added, removed } = points[at];
  const mistake = mistakes.find((one) => one.at === at);
  const board = mistake ?? boards.at(at);
  // The board marks its own clashes.
  const trouble = troubleShown(board?.verdict === "conflict" ? null : reasonOf(board));
  const kind = mistake ? "take-back" : "look";
  const gone = removed.flatMap((move) => mark("trial", cellsOf(move)));
  return {
    ...trouble,
    marks: [...trouble.marks, ...gone, ...mark(kind, added ? cellsOf(added) : [])],
  };
}

/** Looks back over a game, on a board of its own. */
export function Review({ round, onClose }: PanelProps) {
  const {
    game,
    log,
    hinter,
    services: { solver },
  } = round;
  const { puzzle, given } = game;
  const inked = game.inked.value;
  const { crosses, notes = [] } = inked;
  // Another tab may play on while this is open.
  const points = useMemo(() => timelineOf(game, log.visits()), [log, game.history.value]);
  const request = useMemo(
    () => requestFor({ ...game.position.peek(), crosses, notes }, points),
    [points],
  );
  const reply = useReply(solver, request);
  const story = useMemo(() => storyOf(points, reply?.answer, winsIn(game)), [points, reply]);
  const { boards, mistakes, slowest, wrongMarks } = story;

  const [chosen, turnTo] = useState<number | null>(null);
  const at = Math.min(chosen ?? worstOf(mistakes)?.at ?? points.length, points.length - 1);
  const point = points[at];
  const mistake = mistakes.find((one) => one.at === at);
  const moves = movesAt(point, mistake);
  const position = useMemo(() => ({ puzzle, given, moves }), [point, moves.length]);
  const [asksWhy, setAsksWhy] = useState(false);

  useLayoutEffect(() => log.noteReview(), [log]);
  // It shows the board while the clock stands.
  useLayoutEffect(round.noteAnswer, []);
  useLayoutEffect(() => {
    const first = asksWhy ? "[data-part=steps] > :last-child" : "[data-part=lead] input";
    document.querySelector<HTMLElement>(first)?.focus();
  }, [asksWhy]);

  function playFrom(from: Snapshot) {
    log.goBackTo(from);
    close();
  }

  /** That gives a move away, so it is a hint, and is shown only on request. */
  function showCrosses() {
    hinter.ask(undefined, "move");
    close();
  }

  function askWhy() {
    turnTo(at);
    setAsksWhy(true);
  }

  function waiting(): string {
    if (reply?.error) return text.solver.refused(reply.error);
    if (reply?.done) return words.outOfTime;
    return solverDelay(solver) ?? words.waiting;
  }

  const nextMistake = mistakes.find((one) => one.at > at) ?? mistakes.at(0);
  const title = titleOf(point);
  const summary = headline(story, game.locked.value.length > 0) ?? waiting();
  const lead = (
    <>
      <div class={`across ${styles.reviewSummary}`}>
        <p role="status">
          {text.spoken.sentences(game.isTrying.value ? [summary, words.withoutTrial] : [summary])}
        </p>
        {nextMistake && (
          <Button
            label={mistakes.length > 1 ? words.mistakes : words.mistake}
            icon="close"
            run={() => turnTo(nextMistake.at)}
          />
        )}
        {!!wrongMarks && <Button label={text.hints.showCrosses} once run={showCrosses} />}
        {slowest && !wrongMarks && solver.state.value === "ready" && (
          <Button label={words.slowest} icon="clock" run={() => turnTo(slowest)} />
        )}
        <SolverState solver={solver} />
      </div>
      <Chart story={story} at={at} turnTo={turnTo} />
      <MoveList story={story} at={at} turnTo={turnTo} />
    </>
  );
  const isOnShow = JSON.stringify(moves) === JSON.stringify(inked.moves);
  const board = isOnShow ? { moves, crosses } : asLeft(points, at, moves);
  const advice = marksAt(story, at);
  return (
    <Dialog title={text.play.review} ignoresSecondTap onClose={onClose}>
      {asksWhy ? (
        <Why
          position={position}
          title={words.whyLost(point.number)}
          solver={solver}
          onDone={() => setAsksWhy(false)}
        />
      ) : (
        <Walk
          position={{ ...position, crosses: board.crosses, notes: isOnShow ? notes : [] }}
          advice={advice}
          at={at}
          count={points.length}
          turnTo={turnTo}
          lead={lead}
          layout={styles.review}
          boardOnly
          middle={
            <Button
              label={teaching.explain.playOn}
              once
              disabled={boards[at]?.verdict === "solved"}
              run={isOnShow ? close : () => playFrom(board)}
            />
          }
        >
          <Saying
            name={point.took ? `${title} · ${duration(point.took)}` : title}
            {...wordsAt(story, at, puzzle)}
          />
          {mistake && (
            <div class={`toolbar ${styles.reviewOffers}`}>
              {mistake.reason.code === "exhausted" && (
                <Button label={teaching.why} once run={askWhy} />
              )}
              <Button
                label={words.tryAgain}
                once
                run={() => playFrom(beforeMistake(points, mistake))}
              />
            </div>
          )}
        </Walk>
      )}
    </Dialog>
  );
}
