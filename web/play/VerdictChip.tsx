import type { Game } from "../core/game";
import { describeReason, labelled } from "../parts/cellNames";
import { SolverState } from "../parts/SolverState";
import type { Solver } from "../solver/client";
import type { Coach } from "../solver/coach";
import { text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { LiveText } from "../ui/LiveText";
import { Swatched } from "../ui/Swatched";
import styles from "./chip.module.css";

interface Props {
  game: Game;
  coach: Coach;
  solver: Solver;
  /** What to say of a win's time. */
  time: string | undefined;
  /** Offered when solved. It is far from Hint, which may be pressed once too often. */
  onward: ButtonProps;
}

interface Wording {
  headline: string;
  /** A count that is still growing. Screen readers are spared it. */
  running?: string;
  detail?: string;
}

const ICONS: Record<Coach["verdict"]["value"] | "failed" | "miscrossed", IconName> = {
  failed: "alert",
  miscrossed: "alert",
  pending: "waiting",
  promising: "check",
  dead_end: "close",
  conflict: "alert",
  solved: "star",
  unknown: "question",
};

function promising(coach: Coach): Wording {
  const { verdicts } = text;
  const wrong = coach.wrongCounts.value;
  if (wrong)
    return {
      headline: text.hints.wrongCrosses(...wrong),
      detail: wrong[1] > 0 ? text.notes.why : text.hints.whyCrosses,
    };
  const status = coach.status.value;
  const tally = status?.answer?.tally;
  if (!tally) return { headline: verdicts.promising };
  if (!tally.complete && !status.done) {
    return { headline: verdicts.promising, running: verdicts.counting(tally.solutions) };
  }
  const plain = (tally.complete ? verdicts.left : verdicts.atLeast)(
    tally.distinct ?? tally.solutions,
  );
  const count = tally.distinct ? verdicts.withTurns(plain, tally.solutions) : plain;
  return { headline: verdicts.promising + verdicts.separator + count };
}

function deadEnd(coach: Coach): string {
  const { verdicts, hints } = text;
  const wrong = coach.wrongCounts.value;
  if (wrong) return `${verdicts.dead_end}. ${hints.wrongCrossesToo(...wrong)}`;
  return verdicts[coach.hopeless.value ? "hopeless" : "dead_end"];
}

function wording({ game, coach, solver, time }: Props): Wording {
  const verdict = coach.verdict.value;
  const headline = text.verdicts[verdict];
  const { answer, error } = coach.status.value ?? {};
  const why = error
    ? text.solver.refused(error)
    : answer && describeReason(game.puzzle, answer.reason, (one) => labelled(game.puzzle, one));
  switch (verdict) {
    case "solved":
      return { headline, detail: time };
    case "conflict":
      return {
        headline,
        detail: describeReason(game.puzzle, game.clashes.value[0] ?? answer?.reason),
      };
    case "promising":
      return promising(coach);
    case "dead_end":
      return { headline: deadEnd(coach), detail: why };
    case "unknown":
      return { headline, detail: why };
    case "pending":
      if (!coach.telling.value) return { headline: text.verdicts.unchecked };
      if (solver.state.value !== "loading") return { headline };
      return { headline: text.solver.loading, detail: text.solver.meanwhile };
  }
}

/** Until there is something to tell, the chip is only for screen readers. */
export const hasVerdict = (coach: Coach, solver: Solver): boolean =>
  coach.verdict.value !== "pending" || coach.telling.value || solver.state.value === "failed";

export function VerdictChip(props: Props) {
  const { coach, solver, onward } = props;
  const verdict = coach.verdict.value;
  const failed = solver.state.value === "failed";
  const troubled = failed && verdict !== "solved" && verdict !== "conflict";
  const { headline, running, detail }: Wording = troubled
    ? {
        headline: text.solver[solver.fault],
        detail: text.solver[solver.fault === "unstartable" ? "needs" : "kept"],
      }
    : wording(props);
  const isMiscrossed = verdict === "promising" && coach.wrongCounts.value;
  const look = troubled ? "failed" : isMiscrossed ? "miscrossed" : verdict;
  return (
    <div
      class={hasVerdict(coach, solver) ? `outlined slim across ${styles.chip}` : "spoken"}
      data-tone={look}
    >
      <span class={styles.chipIcon}>
        <Icon name={ICONS[look]} />
      </span>
      <LiveText aria-live="polite" data-verdict={verdict}>
        <strong>
          {headline}
          {running && <span aria-hidden="true">{text.verdicts.separator + running}</span>}
        </strong>{" "}
        {detail && (
          <small>
            <Swatched>{detail}</Swatched>
          </small>
        )}
      </LiveText>
      {verdict === "solved" ? (
        <Button {...onward} look="primary" once />
      ) : (
        <SolverState solver={solver} />
      )}
    </div>
  );
}
