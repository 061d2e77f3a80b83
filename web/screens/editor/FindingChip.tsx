import { useState } from "preact/hooks";
import type { Desk } from "../../desk/desk";
import type { Edits } from "../../desk/edits";
import type { Puzzle } from "../../generated/messages";
import { describeReason } from "../../parts/cellNames";
import { SolverState } from "../../parts/SolverState";
import styles from "../../play/chip.module.css";
import type { Solver } from "../../solver/client";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { LiveText } from "../../ui/LiveText";
import { Swatched } from "../../ui/Swatched";
import { Answer } from "./Answer";
import { Compare } from "./Compare";
import editorStyles from "./editor.module.css";
import { HardestStep, listTechniques } from "./HardestStep";
import type { Finding, Inspector } from "./inspector";

interface Wording {
  /** The play screen's chip has a colour for each of these. */
  tone?: "promising" | "dead_end" | "failed" | "ambiguous";
  icon: IconName;
  headline: string;
  /** A count that is still growing. Screen readers are spared it. */
  running?: string;
  level?: string;
  /** There are two counts to tell, or a lower bound. */
  isLong?: boolean;
  detail?: string;
}

const words = editor.findings;

interface Props {
  desk: Desk;
  edits: Edits;
  inspector: Inspector;
  solver: Solver;
}

function withImages(desk: Desk, count: string): string {
  return desk.sameAnswer === "turned" ? words.withTurns(count) : words.withMirrors(count);
}

/** `turned` is the count with its images, if it has any. */
function single(turned: string | undefined, { desk, inspector }: Props): Wording {
  const grade = inspector.grade.value;
  const level = grade && text.gallery.levels[grade.level];
  if (turned && !desk.sameAnswer) {
    const headline = words.exactly(turned);
    return { tone: "ambiguous", icon: "solutions", headline, level, detail: words.mustGuess };
  }
  const needs = (grade && listTechniques(grade)) || (!turned && words.fair);
  const detail = [turned && withImages(desk, turned), needs].filter(Boolean).join(" ");
  return { tone: "promising", icon: "check", headline: words.one, level, detail };
}

function counted(
  finding: Extract<Finding, { counting: boolean }>,
  { desk, edits, inspector }: Props,
): Wording {
  const { state, tally, counting } = finding;
  const challenge = inspector.challenge.value;
  if (challenge?.done === false) return { icon: "waiting", headline: words.challenging };
  const count = (tally.complete ? words.exactly : words.atLeast)(tally.distinct ?? tally.solutions);
  const hasImages = tally.complete && (tally.distinct ?? tally.solutions) !== tally.solutions;
  const turned = hasImages && withImages(desk, tally.solutions);
  const differing = inspector.differing.value.at(0);
  const marked =
    differing && (desk.describeUnmarked?.(edits.puzzle.value, differing) || words.differ);
  return {
    tone: "ambiguous",
    icon: "solutions",
    headline: counting ? (state === "many" ? words.several : words.solvable) : count,
    running: counting ? count : undefined,
    isLong: (hasImages || !tally.complete) && !challenge?.error,
    detail: challenge?.error
      ? words.noChallenge(challenge.error)
      : [turned, marked].filter(Boolean).join(" "),
  };
}

function wording(props: Props): Wording {
  const { desk, edits, inspector, solver } = props;
  const finding = inspector.finding.value;
  if (finding.state === "unfinished") {
    return {
      icon: "plus",
      headline: words.unfinished,
      detail: desk.describeLack?.(edits.puzzle.value),
    };
  }
  if (finding.state === "oversized") {
    return { tone: "failed", icon: "alert", headline: words.oversized, detail: words.shrink };
  }
  if (solver.state.value === "failed") {
    return { tone: "failed", icon: "alert", headline: text.solver.failed, detail: words.meanwhile };
  }
  switch (finding.state) {
    case "pending":
      return solver.state.value === "loading"
        ? { icon: "waiting", headline: text.solver.loading, detail: words.meanwhile }
        : { icon: "waiting", headline: text.verdicts.pending };
    case "refused": {
      const detail = text.solver.refused(finding.cause);
      return { tone: "failed", icon: "alert", headline: text.verdicts.unknown, detail };
    }
    case "unknown": {
      const detail = describeReason(edits.puzzle.value, finding.reason);
      return { icon: "question", headline: text.verdicts.unknown, detail };
    }
    case "none": {
      const detail = describeReason(edits.puzzle.value, finding.reason);
      return { tone: "dead_end", icon: "close", headline: words.none, detail };
    }
    case "one":
      return single(finding.turned, props);
    case "some":
    case "many":
      return counted(finding, props);
  }
}

/** Tells what the draft lacks, or how many solutions it has and how hard it is. */
export function FindingChip(props: Props) {
  const { edits, inspector, solver } = props;
  const { tone, icon, headline, running, level, isLong, detail } = wording(props);
  const rivals = inspector.rivals.value;
  const answer = inspector.answer.value;
  // A dialog stays open only while the puzzle is the one that it was opened for.
  const [opened, setOpened] = useState<{ puzzle: Puzzle; shows: "answer" | "step" } | null>(null);
  const draft = edits.draft.value;
  const grade = inspector.grade.value;
  const dialog = { draft, onClose: () => setOpened(null) };
  const shows = opened?.puzzle === draft.puzzle && opened.shows;
  return (
    <>
      <div
        class={`outlined slim across ${styles.chip} ${editorStyles.findings}`}
        data-tone={tone}
        data-crowded={level || isLong ? "" : undefined}
      >
        <span class={styles.chipIcon}>
          <Icon name={icon} />
        </span>
        <LiveText data-finding={inspector.finding.value.state}>
          <strong class={running && "spoken"}>
            {headline}
            {level && ` · ${level}`}
          </strong>
          {running && <strong aria-hidden="true">{running}</strong>}{" "}
          {detail && (
            <small>
              <Swatched>{detail}</Swatched>
            </small>
          )}
        </LiveText>
        {grade?.hardest && (
          <Button
            label={editor.grade.hardest}
            icon="hint"
            look="bare"
            run={() => setOpened({ puzzle: draft.puzzle, shows: "step" })}
          />
        )}
        {answer && (
          <Button
            label={rivals.length > 0 ? editor.compare.open : editor.answer}
            run={() => setOpened({ puzzle: draft.puzzle, shows: "answer" })}
          />
        )}
        <SolverState solver={solver} />
      </div>
      {shows === "step" && grade?.hardest && (
        <HardestStep grade={grade} hardest={grade.hardest} {...dialog} />
      )}
      {shows === "answer" && rivals.length > 0 && <Compare rivals={rivals} {...dialog} />}
      {shows === "answer" && rivals.length === 0 && answer && (
        <Answer title={editor.answer} moves={answer} {...dialog} />
      )}
    </>
  );
}
