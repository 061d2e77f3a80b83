/** How the arguments for tilings are told and drawn. */
import { type Mark, mark } from "../../board/Marks";
import type { Deduction, PieceMove, TilesPuzzle } from "../../generated/messages";
import { insights as words } from "../../text";
import type { Insights } from "../family";
import { discs } from "./beads";
import styles from "./tiling.module.css";

const dots = ({ marked = [] }: Deduction): Mark[] => [
  {
    kind: "proof",
    cells: marked,
    draw: (layout) => <path class={styles.keptDots} d={discs(layout, marked, 0.3)} />,
  },
];

export const insights: Insights<TilesPuzzle, PieceMove> = {
  corner: { marks: dots, premise: words.corner, says: words.afterCorner },
  covers: { marks: dots, way: words.place, premise: words.covers, says: words.afterCovers },
  pocket: {
    marks: ({ marked = [] }) => mark("trouble", marked),
    says: ({ marked = [] }, { pieces }) =>
      pieces.every(({ cells }) => cells.length > marked.length)
        ? words.tooSmall(marked.length)
        : words.pocket(marked.length),
  },
};
