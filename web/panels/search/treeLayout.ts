/** Decides which nodes of the tree are drawn, and where. */
import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Tree, TreeNode } from "./tree";

export interface Folding {
  finished: boolean;
  /** The reader's own choices, by node. */
  chosen: ReadonlyMap<number, boolean>;
}

export interface Shown {
  node: TreeNode;
  label: string;
  /** More than one where it stands for a run of pruned siblings. */
  count: number;
  folded: boolean;
}

export type Spot = HierarchyPointNode<Shown>;

export const LEVEL_HEIGHT = 62;
const LONGEST_RUN = 9;

export const canFold = (node: TreeNode): boolean => node.finished && node.children.length > 0;

export function layOutTree(
  { root, current }: Tree,
  { finished, chosen }: Folding,
  labels: ReadonlyMap<string, string>,
): Spot[] {
  function show(node: TreeNode): Shown {
    const folded = canFold(node) && (chosen.get(node.id) ?? (finished && node !== current));
    return { node, label: labels.get(node.choice?.label ?? "") ?? "", count: 1, folded };
  }

  // A pentomino search prunes dozens of tries at every node, which would bury the rest.
  function childrenOf({ node, folded }: Shown): Shown[] {
    const runs: TreeNode[][] = [];
    const isSpent = (child: TreeNode) => child.state === "pruned" && child !== current;
    for (const child of folded ? [] : node.children) {
      const run = runs.at(-1);
      if (run && isSpent(run[0]) && isSpent(child)) run.push(child);
      else runs.push([child]);
    }
    const isCrowded = node.children.length > LONGEST_RUN;
    return runs.flatMap((run) =>
      isCrowded && run.length > 2 && chosen.get(run[0].id) !== false
        ? { ...show(run[0]), count: run.length, folded: true }
        : run.map(show),
    );
  }

  const room = ({ data: { node, label, folded } }: Spot) =>
    Math.max(folded ? 40 : node.state === "pruned" ? 0 : 34, 9 + 8 * label.length);
  const layout = tidyTree<Shown>()
    .nodeSize([1, LEVEL_HEIGHT])
    .separation((a, b) => (room(a) + room(b)) / 2 + (a.parent === b.parent ? 0 : 6));
  return layout(hierarchy(show(root), childrenOf)).descendants();
}
