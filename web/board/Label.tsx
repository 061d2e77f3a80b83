import type { Point } from "../grids/points";

export const translate = ([x, y]: Point): string => `translate(${x} ${y})`;

interface Props {
  at: Point;
  size: number;
  class?: string;
  children: string;
}

/** Text in board units. It is set large and scaled down, as browsers round tiny font sizes. */
export function Label({ at, size, class: kind = "", children }: Props) {
  return (
    <text class={`label ${kind}`} transform={`${translate(at)} scale(${size / 20})`}>
      {children}
    </text>
  );
}
