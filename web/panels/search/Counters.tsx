import { text } from "../../text";
import { learn } from "../../text/learn";
import styles from "./controls.module.css";
import type { Playback } from "./playback";
import { isJudged, isUnpruned } from "./searches";

const words = learn.counters;

/** Each count of nodes includes the root. */
export function Counters({ playback }: { playback: Playback }) {
  const { search } = playback;
  const { checked = 1, nodes = 1, solutions = 0 } = playback.step.value ?? {};
  const doomed = playback.doomed.value + Number(playback.held.value.root_doomed);
  const counts = [
    ["checked", text.number(checked)],
    [isUnpruned(search) ? "letThrough" : "promising", text.number(nodes)],
    ["doomed", playback.hasJumped.value ? words.atLeast(doomed) : text.number(doomed)],
    ["code" in search ? "accepted" : "solutions", text.number(solutions)],
  ] as const;
  return (
    <dl class={`across ${styles.counters}`}>
      {counts
        .filter(([name]) => isJudged(search) || name !== "doomed")
        .map(([name, count]) => (
          <div key={name}>
            <dt>{words[name]}</dt>
            <dd data-counter={name}>{count}</dd>
          </div>
        ))}
    </dl>
  );
}
