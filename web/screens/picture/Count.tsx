import { useMemo } from "preact/hooks";
import { unplayed } from "../../core/position";
import type { Position, StatusRequest } from "../../generated/messages";
import { SolverState, solverDelay } from "../../parts/SolverState";
import type { Solver } from "../../solver/client";
import { text } from "../../text";
import { pictures } from "../../text/pictures";
import { useReply } from "../../ui/hooks";
import { LiveText } from "../../ui/LiveText";
import styles from "./picture.module.css";

interface Props {
  position: Position;
  solver: Solver;
  noSolution: string;
}

/** It counts and grades the empty board, and so gives away nothing about the player's marks. */
export function Count({ position, solver, noSolution }: Props) {
  const request = useMemo<StatusRequest>(
    () => ({ type: "status", position: unplayed(position), graded: true }),
    [JSON.stringify(position.puzzle)],
  );
  const reply = useReply(solver, request);
  const { verdict, tally, grade } = reply?.answer ?? {};
  const { counts } = pictures;
  function wording(): string {
    if (verdict === "dead_end") return noSolution;
    if (tally?.complete) return tally.solutions === "1" ? counts.one : counts.many(tally.solutions);
    if (!reply?.done) return text.solutions.counting;
    return tally ? counts.atLeast(tally.solutions) : counts.unknown;
  }
  return (
    <>
      <LiveText aria-live="polite" class={styles.pictureCount}>
        {solverDelay(solver) ?? wording()}
        {grade && ` ${pictures.level(text.gallery.levels[grade.level])}`}
      </LiveText>
      <SolverState solver={solver} />
    </>
  );
}
