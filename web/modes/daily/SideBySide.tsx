import type { Score } from "../../storage/rivals";
import { text, times } from "../../text";
import { days } from "../../text/around";
import styles from "./result.module.css";
import { sayOutcome } from "./rival";

function Side({ who, score }: { who: string; score: Score }) {
  return (
    <div>
      <dt>{who}</dt>
      <dd>
        {text.clock(score.seconds)} <small>{days.help(score)}</small>
      </dd>
    </div>
  );
}

export function SideBySide({ mine, theirs }: { mine: Score; theirs: Score }) {
  return (
    <>
      <dl class={styles.sides}>
        <Side who={times.rival.you} score={mine} />
        <Side who={times.rival.friend} score={theirs} />
      </dl>
      <strong>{sayOutcome(mine, theirs)}</strong>
    </>
  );
}
