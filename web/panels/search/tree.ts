/** The state-space tree, as far as the steps that are held can tell it. */
import type { TraceChoice, TraceStep } from "../../generated/messages";
import type { Held } from "./playback";

export interface TreeNode {
  /** The index of the step that tried it. Negative for the root and those tried earlier still. */
  id: number;
  parent: TreeNode | null;
  children: TreeNode[];
  choice: TraceChoice | null;
  state: "trying" | "pruned" | "placed" | "solution";
  doomed: boolean;
  /** The search has left it for good. */
  finished: boolean;
  /** The step that settled its state. */
  step?: TraceStep;
  /** Of the nodes below it that passed the test. */
  below: number;
  leadsToSolution: boolean;
}

export interface Tree {
  root: TreeNode;
  /** The node that the last step was about. */
  current: TreeNode;
}

const STATES = { try: "trying", prune: "pruned", place: "placed", solution: "solution" } as const;

function sprout(parent: TreeNode | null, id: number, choice: TraceChoice | null): TreeNode {
  const flags = { doomed: false, finished: false, leadsToSolution: false };
  const node: TreeNode = { id, parent, children: [], choice, state: "placed", below: 0, ...flags };
  parent?.children.push(node);
  return node;
}

/** From the root down to the node itself. */
export const lineage = (node: TreeNode): TreeNode[] =>
  node.parent ? [...lineage(node.parent), node] : [node];

export const choicesTo = (node: TreeNode): TraceChoice[] =>
  lineage(node).flatMap(({ choice }) => choice ?? []);

/** The choice that a prune objects to. With no pruning, it may be any on the full board. */
export const offenderOf = (node: TreeNode, step: TraceStep): TraceChoice =>
  choicesTo(node)[(step.prune_depth ?? step.depth) - 1];

export function growTree(held: Held, at: number): Tree {
  const { start, path, path_doomed, steps } = held;
  const root = sprout(null, -1, null);
  root.doomed = held.root_doomed;
  const open = [root];
  for (const [depth, choice] of path.entries()) {
    open.push(sprout(open[depth], -2 - depth, choice));
    open[depth + 1].doomed = path_doomed[depth];
  }
  let current = open[path.length];

  for (const [index, step] of steps.slice(0, Math.max(0, at - start)).entries()) {
    const { kind, depth, choice } = step;
    // A batch may begin between a try and its outcome.
    if (kind === "try" || !open[depth])
      open[depth] = sprout(open[depth - 1], start + index, choice);
    current = open[depth];
    if (kind === "prune" || kind === "backtrack") {
      current.finished = true;
      open.length = depth;
    }
    if (kind === "backtrack") continue;
    current.step = step;
    current.state = STATES[kind];
    if (kind === "place") {
      current.doomed = step.doomed ?? false;

      for (const above of open.slice(0, depth)) above.below++;
    }
    if (kind === "solution" && !current.doomed) {
      for (const node of open) node.leadsToSolution = true;
    }
  }
  return { root, current };
}
