import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../core/classes";
import { learn } from "../../text/learn";
import { Button } from "../../ui/Button";
import { useCamera } from "./camera";
import { choicesIn, shortLabels } from "./labels";
import { lookOf, NodeShape } from "./NodeShape";
import { keyTo } from "./narration";
import type { Playback } from "./playback";
import type { Quiz } from "./quiz";
import { isUnpruned } from "./searches";
import { lineage, type Tree, type TreeNode } from "./tree";
import styles from "./tree.module.css";
import { canFold, LEVEL_HEIGHT, layOutTree, type Shown, type Spot } from "./treeLayout";

/** A search of up to this many steps is small enough to open unfolded. */
const SMALL_SEARCH = 500;
const words = learn.tree;

const LEGENDS = {
  rising_rows: ["placed", "pruned", "solution"],
  position: ["placed", "doomed", "pruned", "solution"],
  program: ["placed", "pruned", "solution"],
  student: ["placed", "doomed", "pruned", "solution", "wrong"],
} as const;

interface Props {
  playback: Playback;
  tree: Tree;
  picked: TreeNode | null;
  pick(node: TreeNode | null): void;
  quiz: Quiz | null;
  /** Receives the whole drawing, of which the frame may show only a part. */
  drawing: RefObject<SVGGElement | null>;
}

function branches(spots: Spot[]): string {
  const bend = LEVEL_HEIGHT / 2;
  const curve = ({ x, y, parent }: Spot) =>
    parent
      ? `M${parent.x} ${parent.y}c0 ${bend} ${x - parent.x} ${bend} ${x - parent.x} ${y - parent.y - 9}`
      : "";
  return spots.map(curve).join("");
}

function Node({ spot, ringed, letter }: { spot: Spot; ringed: boolean; letter?: string }) {
  const { node, count, folded } = spot.data;
  const look = lookOf(node);
  const isPruned = look === "pruned";
  const label = count > 1 ? words.run(count) : spot.data.label;
  const isLong = label.length > 3;
  // A long label can't be read across a star, so it hangs below it.
  const baseline = isPruned ? 20 : isLong && look === "solution" ? 30 : 4.5;
  return (
    <g
      class={classes(styles.node, styles[look])}
      data-node={node.id}
      transform={`translate(${spot.x} ${spot.y})`}
    >
      <circle
        class={ringed ? styles.ring : styles.reach}
        data-unseen={ringed ? undefined : ""}
        r={(isPruned ? 11 : 17) + (ringed ? 4 : 0)}
        cy={isPruned ? 8 : 0}
      />
      {folded && !isPruned && (
        <g class={classes(styles.fold, node.leadsToSolution && styles.fruitful)}>
          <path d="M0 6 19 38H-19z" />
          <text y="34">
            {node.leadsToSolution ? "★" : node.below > 0 && words.below(node.below)}
          </text>
        </g>
      )}
      <NodeShape look={look} />
      <text y={baseline} class={isLong ? styles.long : undefined}>
        {label}
      </text>
      {letter && (
        <g class={styles.letter}>
          <rect x="-40" y="-24" width="26" height="26" rx="6" />
          <text x="-27" y="-4.5">
            {letter}
          </text>
        </g>
      )}
    </g>
  );
}

function neighbour(spots: Spot[], from: Spot, key: string): Spot | null | undefined {
  const level = spots.filter(({ depth }) => depth === from.depth);
  return {
    ArrowUp: from.parent,
    ArrowDown: from.children?.[0],
    ArrowLeft: level[level.indexOf(from) - 1],
    ArrowRight: level[level.indexOf(from) + 1],
  }[key];
}

export function TreeView({ playback, tree, picked, pick, quiz, drawing }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [folding, setFolding] = useState<boolean | null>(null);
  const [chosen, setChosen] = useState<ReadonlyMap<number, boolean>>(new Map());
  const finished = folding ?? playback.known.value >= SMALL_SEARCH;
  const held = playback.held.value;
  const choices = useMemo(() => choicesIn(held), [held]);
  const labels = useMemo(() => shortLabels(choices.map(({ label }) => label)), [choices]);
  const labelKey = keyTo(playback.search, choices);
  const spots = useMemo(
    () => layOutTree(tree, { finished, chosen }, labels),
    [tree, finished, chosen, labels],
  );
  const spotOf = (id: number) => spots.find(({ data }) => data.node.id === id);
  const focus = lineage(picked ?? tree.current)
    .map(({ id }) => spotOf(id))
    .findLast(Boolean) as Spot;
  const answerAt = (id?: number) => quiz?.answers.find(({ node }) => node && node.id === id);
  const lettered = spots.filter(({ data }) => answerAt(data.node.id));
  const isOver = playback.finished.value && !picked;
  const camera = useCamera(frame, spots, picked ? [focus] : [focus, ...lettered], isOver);
  const legend = { ...words.legend, ...(isUnpruned(playback.search) && words.unprunedLegend) };
  const { start } = held;
  const isFoldable = focus.data.folded || canFold(focus.data.node);
  const toggle = ({ node, folded }: Shown) => setChosen(new Map(chosen).set(node.id, !folded));

  useLayoutEffect(() => {
    setChosen(new Map());
    camera.follow();
  }, [playback]);

  function onClick({ target }: MouseEvent) {
    const id = (target as Element).closest("[data-node]")?.getAttribute("data-node");
    const shown = id ? spotOf(Number(id))?.data : undefined;
    const answer = answerAt(shown?.node.id);
    if (answer && !quiz?.given) return quiz?.give(answer);
    if (shown?.folded) toggle(shown);
    pick(shown?.node ?? null);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    // Left and right go on stepping the search until a node has been picked.
    const isWalk = picked ? key.startsWith("Arrow") : key === "ArrowUp" || key === "ArrowDown";
    if (isWalk) pick((neighbour(spots, focus, key) ?? focus).data.node);
    else if (key === "Enter" && isFoldable) toggle(focus.data);
    else if (key === "Escape" && picked) pick(null);
    else return;
    event.preventDefault();
  }

  function foldFinished() {
    setFolding(!finished);
    setChosen(new Map());
  }

  return (
    <section class={`stack ${styles.tree} panel`}>
      <div class={styles.panelTools}>
        <Button label={words.foldFinished} pressed={finished} run={foldFinished} />
        {picked && isFoldable && (
          <Button
            label={focus.data.folded ? words.unfold : words.fold}
            run={() => toggle(focus.data)}
          />
        )}
        <span class={styles.spacer} />
        <Button label={words.zoomOut} icon="minus" look="bare" run={() => camera.zoomBy(1 / 1.5)} />
        <Button label={words.zoomIn} icon="plus" look="bare" run={() => camera.zoomBy(1.5)} />
        <Button
          label={words.follow}
          icon="target"
          look="bare"
          disabled={camera.following}
          run={camera.follow}
        />
      </div>
      <div
        ref={frame}
        class={styles.treeFrame}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
        tabIndex={0}
        aria-label={words.title}
        aria-description={words.keys}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <svg aria-hidden="true">
          <g ref={drawing} transform={camera.transform.toString()}>
            <path class={styles.branches} d={branches(spots)} />
            <path
              class={`${styles.branches} ${styles.fruitful}`}
              d={branches(spots.filter(({ data }) => data.node.leadsToSolution))}
            />
            <path class={`${styles.branches} ${styles.taken}`} d={branches(focus.ancestors())} />
            {spots.map((spot) => (
              <Node
                key={spot.data.node.id}
                spot={spot}
                ringed={spot === focus}
                letter={answerAt(spot.data.node.id)?.label}
              />
            ))}
          </g>
        </svg>
      </div>
      <ul class={`flow ${styles.legend}`}>
        {LEGENDS[playback.search.kind].map((look) => (
          <li key={look} class="across" data-look={look}>
            <svg viewBox={look === "pruned" ? "-12 -12 24 24" : "-20 -20 40 40"} aria-hidden="true">
              <NodeShape look={look} />
            </svg>
            {legend[look]}
          </li>
        ))}
        {labelKey && <li class="across">{labelKey}</li>}
        {start > 0 && <li class={`across ${styles.from}`}>{words.from(start + 1)}</li>}
      </ul>
    </section>
  );
}
