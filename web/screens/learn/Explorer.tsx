import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TextbookSearch } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { text } from "../../text";
import { learn } from "../../text/learn";
import { Controls } from "./Controls";
import { lookOf } from "./NodeShape";
import { narrator } from "./narration";
import { Orders } from "./Orders";
import { Playback } from "./playback";
import { SearchBoard } from "./SearchBoard";
import { SolverNews } from "./SolverNews";
import { Source } from "./Source";
import { TreeView } from "./TreeView";
import { growTree, type TreeNode } from "./tree";

interface Props {
  search: TextbookSearch;
  solver: Solver;
  /** The step to open on. */
  opening?: number;
  /** Switches that change the search. */
  children?: ComponentChildren;
}

function Counters({ playback }: { playback: Playback }) {
  const { nodes = 1, tries = 0, solutions = 0 } = playback.step.value ?? {};
  const doomed = playback.doomed.value;
  const { kind } = playback.search;
  const counts = [
    ["nodes", text.number(nodes)],
    ["tries", text.number(tries)],
    ["doomed", playback.hasJumped.value ? learn.counters.atLeast(doomed) : text.number(doomed)],
    [kind === "student" ? "accepted" : "solutions", text.number(solutions)],
  ] as const;
  const isJudged = kind !== "rising_rows";
  return (
    <dl class="counters">
      {counts
        .filter(([name]) => isJudged || name !== "doomed")
        .map(([name, count]) => (
          <div key={name}>
            <dt>{learn.counters[name]}</dt>
            <dd data-counter={name}>{count}</dd>
          </div>
        ))}
    </dl>
  );
}

/** One search, seen as a board, a tree, its source and a sentence, all at the same step. */
export function Explorer({ search, solver, opening, children }: Props) {
  const playback = useMemo(() => new Playback(solver, search, opening), [solver, search]);
  const narrate = useMemo(() => narrator(search), [search]);
  const [at, held, orders] = [playback.at.value, playback.held.value, playback.orders.value];
  const tree = useMemo(() => growTree(held, at), [held, at]);
  const [playing, setPlaying] = useState(false);
  const [picked, setPicked] = useState<TreeNode | null>(null);
  const node = picked ?? tree.current;
  const step = picked ? picked.step : playback.step.value;
  const isBetweenSteps = playback.waiting.value || playback.restingAt.value === at;
  const tone = isBetweenSteps || step?.kind === "backtrack" ? "" : lookOf(node);
  const whole = useRef<HTMLDivElement>(null);
  const hasBegun = at > 0 && opening === undefined;

  useLayoutEffect(() => playback.follow(), [playback]);
  useLayoutEffect(() => setPlaying(false), [playback]);
  useLayoutEffect(() => setPicked(null), [playback, at]);

  // On a phone, the lesson's text has pushed the tree out of sight.
  useLayoutEffect(() => {
    if (hasBegun) whole.current?.scrollIntoView();
  }, [hasBegun]);

  function pick(chosen: TreeNode | null) {
    setPlaying(false);
    setPicked(chosen);
  }

  function sentence(): string {
    const { narration } = learn;
    if (playback.error.value) return learn.solver.error(playback.error.value);
    if (picked) return narrate(node, step);
    if (playback.waiting.value && !playing) return narration.searching;
    if (playback.restingAt.value === at) return narration.resting;
    if (at === opening && !playing && !playback.finished.value) return narration.paused(at);
    if (!playback.finished.value || !node.choice) return narrate(node, step);
    const over = narration[search.kind === "student" ? "overForYou" : "over"](step?.solutions ?? 0);
    return step?.kind === "prune" ? text.spoken.sentences([narrate(node, step), over]) : over;
  }

  return (
    <div ref={whole} class={`explorer of-${search.kind}`}>
      <div class="explorer-side">
        {children && <div class="switches">{children}</div>}
        <SearchBoard search={search} node={node} step={step} rootPicture={held.root_picture} />
        <Source search={search} line={step?.line} />
      </div>
      <div class="explorer-main">
        <TreeView playback={playback} tree={tree} picked={picked} pick={pick} />
        {orders !== null && (
          <Orders pieces={orders} node={tree.current} step={playback.step.value} />
        )}
      </div>
      <div class="dock">
        <p class="narration" data-tone={tone} role="status" aria-live={playing ? "off" : "polite"}>
          {solver.state.value === "ready" ? sentence() : <SolverNews solver={solver} />}
        </p>
        <Counters playback={playback} />
        <Controls playback={playback} playing={playing} setPlaying={setPlaying} />
      </div>
    </div>
  );
}
