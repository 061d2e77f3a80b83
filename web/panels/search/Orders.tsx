import { learn } from "../../text/learn";
import { blockOf, factorial, orderAt } from "./orderList";
import styles from "./orders.module.css";
import type { Playback } from "./playback";
import { choicesTo, type TreeNode } from "./tree";

const words = learn.orders;

interface StripProps {
  pieces: number;
  prefix: number[];
  /** The piece that the search has put after the prefix. */
  chosen?: number;
  /** How far down the list the search has come, and how much of that was this step. */
  passed: bigint;
  gain: bigint;
}

function Strip({ pieces, prefix, chosen, passed, gain }: StripProps) {
  const { start, size, next } = blockOf(pieces, prefix);
  const share = (orders: bigint) => `${Math.min(100, Number((10_000n * orders) / size) / 100)}%`;
  return (
    <div class={styles.stripRow} aria-hidden="true">
      <span>{words.block(prefix)}</span>
      <div class={styles.strip}>
        <div class={styles.cleared} style={{ width: share(passed - start) }} />
        {gain > 0n && (
          <div
            class={styles.gain}
            style={{ left: share(passed - gain - start), width: share(gain) }}
          />
        )}
        {next.map((piece) => (
          <span key={piece} class={piece === chosen ? styles.chosen : undefined}>
            {piece}
          </span>
        ))}
      </div>
      <span>{words.size(size)}</span>
    </div>
  );
}

/** The whole list, and two closer looks at it, since 720 of 362,880 is thinner than a line. */
export function Orders({ playback, node }: { playback: Playback; node: TreeNode }) {
  const [pieces, step] = [playback.orders.value, playback.step.value];
  if (pieces === null) return null;
  const skipped = step?.skipped_orders ?? "0";
  const passed = BigInt(skipped) + BigInt(step?.solutions ?? 0);
  const gain = step?.kind === "prune" ? factorial(pieces - step.depth) : 0n;
  const path = choicesTo(node).map(({ label }) => Number.parseInt(label, 10));
  const depths = [0, ...[path.length - 2, path.length - 1].filter((depth) => depth > 0)];
  const all = factorial(pieces);
  return (
    <section class={`${styles.orders} panel`} data-orders aria-label={words.title}>
      <p class="flow">
        <b>{words.cleared(skipped, all)}</b>
        {gain > 0n && <mark>{words.gain(gain)}</mark>}
        {passed < all && <small>{words.next(orderAt(pieces, passed))}</small>}
      </p>
      {depths.map((depth) => (
        <Strip
          key={depth}
          pieces={pieces}
          prefix={path.slice(0, depth)}
          chosen={path[depth]}
          passed={passed}
          gain={gain}
        />
      ))}
    </section>
  );
}
