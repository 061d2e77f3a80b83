import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { mark } from "../../board/Marks";
import type { Snapshot } from "../../core/history";
import { cellsOf } from "../../core/moves";
import { isWon } from "../../core/rules";
import { SolverState, solverDelay } from "../../parts/SolverState";
import { troubleShown } from "../../play/advice";
import type { PanelProps } from "../../play/mode";
import { turnedInPlace } from "../../play/turned";
import type { Advice } from "../../table/advice";
import { Saying } from "../../teach/Saying";
import { Walk } from "../../teach/Walk";
import { teaching, text } from "../../text";
import { review as words } from "../../text/review";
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
import {
  lastGame,
  pointsOf,
  requestFor,
  sinceLock,
  withoutSlips,
  withTurnsJoined,
  worstOf,
} from "./timeline";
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
    clock,
    services: { solver },
  } = round;
  const { rules, puzzle, given } = game;
  const wins = ({ moves }: Snapshot) => isWon(rules, puzzle, [...given, ...moves]);
  const points = useMemo(() => {
    const visits = withoutSlips(lastGame(sinceLock(log.visits(), game.locked.peek()), wins));
    return pointsOf(withTurnsJoined(visits, turnedInPlace(puzzle)));
  }, [log]);
  const request = useMemo(() => requestFor(game.position.peek(), points), [points]);
  const reply = useReply(solver, request);
  const story = useMemo(() => storyOf(points, reply?.answer, wins), [reply]);
  const { boards, mistakes, slowest } = story;

  const [chosen, turnTo] = useState<number | null>(null);
  const at = chosen ?? worstOf(mistakes)?.at ?? points.length - 1;
  const point = points[at];
  const mistake = mistakes.find((one) => one.at === at);
  const moves = movesAt(point, mistake);
  const position = useMemo(() => ({ puzzle, given, moves }), [point, moves.length]);
  const [asksWhy, setAsksWhy] = useState(false);
  const isTold = boards.length > 0 && points.length > 1;

  useLayoutEffect(() => clock.pause(), [clock]);
  useLayoutEffect(() => log.noteReview(), [log]);
  useLayoutEffect(() => void (isTold && round.noteCheck()), [isTold]);
  useLayoutEffect(() => {
    const first = asksWhy ? "[data-part=steps] > :last-child" : "[data-part=lead] input";
    document.querySelector<HTMLElement>(first)?.focus();
  }, [asksWhy]);

  function playFrom(from: Snapshot) {
    game.goTo(from);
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
  const lead = (
    <>
      <div class={`across ${styles.reviewSummary}`}>
        <p role="status">{headline(story, game.locked.value.length > 0) ?? waiting()}</p>
        {nextMistake && (
          <Button
            label={mistakes.length > 1 ? words.mistakes : words.mistake}
            icon="close"
            run={() => turnTo(nextMistake.at)}
          />
        )}
        {slowest && solver.state.value === "ready" && (
          <Button label={words.slowest} icon="clock" run={() => turnTo(slowest)} />
        )}
        <SolverState solver={solver} />
      </div>
      <Chart story={story} at={at} turnTo={turnTo} />
      <MoveList story={story} at={at} turnTo={turnTo} />
    </>
  );
  const isOnShow = JSON.stringify(moves) === JSON.stringify(game.moves.value);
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
          position={{ ...position, crosses: point.crosses }}
          advice={marksAt(story, at)}
          at={at}
          count={points.length}
          turnTo={turnTo}
          lead={lead}
          layout={styles.review}
          middle={
            <Button
              label={teaching.explain.playOn}
              once
              disabled={boards[at]?.verdict === "solved"}
              run={isOnShow ? close : () => playFrom({ ...point, moves })}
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
                run={() =>
                  playFrom(mistake.isLate ? { ...point, moves: mistake.before } : points[at - 1])
                }
              />
            </div>
          )}
        </Walk>
      )}
    </Dialog>
  );
}
