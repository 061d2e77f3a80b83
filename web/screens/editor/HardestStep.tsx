import { useMemo, useState } from "preact/hooks";
import type { Draft } from "../../desk/draft";
import type { Grade } from "../../generated/messages";
import { NO_ADVICE } from "../../table/advice";
import { framesOf, summary } from "../../teach/frames";
import { pictureOf } from "../../teach/pictures";
import { Saying } from "../../teach/Saying";
import { wordsOf } from "../../teach/sentences";
import { Walk } from "../../teach/Walk";
import { teaching, techniques } from "../../text";
import { editor } from "../../text/editor";
import { Dialog } from "../../ui/Dialog";
import styles from "./editor.module.css";

const words = editor.grade;

/** Hardest first. A name may have a comma in it. */
export function listTechniques({ techniques: rules, stuck }: Grade): string {
  const names = new Set(rules.map((rule) => techniques.names[rule]));
  return (stuck ? [words.trialAndError, ...names] : [...names]).join("\u00a0· ");
}

interface Props {
  draft: Draft;
  grade: Grade;
  hardest: NonNullable<Grade["hardest"]>;
  onClose(): void;
}

/** The step that sets the level, on the board as a player would have it by then. */
export function HardestStep({ draft: { puzzle, given }, grade, hardest, onClose }: Props) {
  const { deduction, up_to_symmetry, ...found } = hardest;
  const position = { puzzle, given, ...found };
  const [at, turnTo] = useState(0);
  const frames = useMemo(
    () =>
      deduction ? [...framesOf(puzzle, [deduction], false), summary("outcome", [deduction])] : [],
    [deduction],
  );
  const frame = frames.at(at);
  return (
    <Dialog title={words.hardest} ignoresSecondTap onClose={onClose}>
      <Walk
        position={position}
        advice={frame ? pictureOf(position, frame) : NO_ADVICE}
        at={at}
        count={frames.length}
        turnTo={turnTo}
        layout={frame ? undefined : styles.stuck}
        lead={<p>{words.needs(listTechniques(grade))}</p>}
        middle={frame && <span>{teaching.frameCount(at, frames.length)}</span>}
      >
        {frame ? (
          <Saying
            name={techniques.names[frame.technique]}
            prompt={up_to_symmetry ? words.upToSymmetry : undefined}
            {...wordsOf(position, frame)}
          />
        ) : (
          <Saying name={words.trialAndError} said={[words.stuck]} shown={[]} />
        )}
      </Walk>
    </Dialog>
  );
}
