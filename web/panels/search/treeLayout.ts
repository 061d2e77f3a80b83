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
  /** More than one where it stands for a run of pruned siblings. */
  count: number;
  folded: boolean;
}

export type Spot = HierarchyPointNode<Shown>;

export const LEVEL_HEIGHT = 62;
const LONGEST_RUN = 9;
const LONGEST_LABEL = 9;

/** A student's choices can be anything. The narration has them in full. */
export function labelOf({ choice }: TreeNode): string {
  const bare = (choice?.label ?? "").replace(/^\((.+)\)$/, "$1").replaceAll(", ", ",");
  const letters = [...bare.replace(/\p{C}/gu, " ")];
  if (letters.length > LONGEST_LABEL) letters.splice(LONGEST_LABEL - 1, Infinity, "…");
  return letters.join("");
}

export const canFold = (node: TreeNode): boolean => node.finished && node.children.length > 0;

export function layOutTree({ root, current }: Tree, { finished, chosen }: Folding): Spot[] {
  function show(node: TreeNode): Shown {
    const folded = canFold(node) && (chosen.get(node.id) ?? (finished && node !== current));
    return { node, count: 1, folded };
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
        ? { node: run[0], count: run.length, folded: true }
        : run.map(show),
    );
  }

  const room = ({ data: { node, folded } }: Spot) =>
    Math.max(folded ? 40 : node.state === "pruned" ? 0 : 34, 9 + 8 * labelOf(node).length);
  const layout = tidyTree<Shown>()
    .nodeSize([1, LEVEL_HEIGHT])
    .separation((a, b) => (room(a) + room(b)) / 2 + (a.parent === b.parent ? 0 : 6));
  return layout(hierarchy(show(root), childrenOf)).descendants();
}
