import type { Subject } from "../generated/messages";
import { text } from "../text";
import { Label, translate } from "./Label";
import type { Layout } from "./layout";
import { badgeScale, nudged } from "./Marks";

const ON_THE_FRAME = -0.62;

/** The numbers of the rows and columns among these subjects. They lie on the frame, and take no room. */
export function LineNumbers({ layout, subjects }: { layout: Layout; subjects: Subject[] }) {
  const lines = subjects.filter(({ kind }) => kind === "row" || kind === "column");
  return [...new Map(lines.map((line) => [line.kind + line.name, line]))].map(([key, line]) => {
    const index = Number(line.name);
    const at =
      line.kind === "row"
        ? nudged(layout.centre([index, 0]), [ON_THE_FRAME, 0])
        : nudged(layout.centre([0, index]), [0, ON_THE_FRAME]);
    return (
      <g key={key} class="tag line" transform={`${translate(at)} scale(${badgeScale(layout)})`}>
        <rect x="-12" y="-11" width="24" height="22" rx="5" />
        <Label at={[0, 0]} size={16} class="on-tag">
          {text.number(index + 1)}
        </Label>
      </g>
    );
  });
}
