import { useRef } from "preact/hooks";
import { classes } from "../core/classes";
import type { Move } from "../generated/messages";
import { UPRIGHT } from "../grids/shapes";
import type { Advice } from "../table/advice";
import type { Pieces } from "../table/pieces";
import { fitSlots, looseNames } from "../table/Tray";
import { insights, text } from "../text";
import { useSize } from "../ui/hooks";
import styles from "./piecesLeft.module.css";

interface Props {
  pieces: Pieces;
  placed: Move[];
  advice: Advice;
}

/** Stands in for the tray, without which an argument about the pieces left can't be checked. */
export function PiecesLeft({ pieces, placed, advice }: Props) {
  const { stock, subject, named, shownName, nameOf, describe, draw } = pieces;
  const room = useRef<HTMLElement>(null);
  const { width, height } = useSize(room);
  const names = looseNames(pieces, placed);
  const { columns, slot } = fitSlots(names.length, width, height);
  const used = [...placed, ...advice.trial].map(nameOf);
  return (
    <section
      ref={room}
      class={styles.piecesLeft}
      style={{ "--columns": columns, "--slot": `${slot}px` }}
      aria-label={insights.left}
    >
      {names.map((name) => {
        const copies = stock.get(name) ?? 1;
        const left = copies - used.filter((one) => one === name).length;
        const isMeant = advice.subjects.some((one) => one.kind === subject && one.name === name);
        const label = [named && (shownName?.(name) ?? name), copies > 1 && text.play.copies(left)]
          .filter(Boolean)
          .join(" ");
        return (
          <div
            key={name}
            class={classes(isMeant && styles.meant, !isMeant && left === 0 && styles.tried)}
            role="img"
            aria-label={text.spoken.facts([describe(name, UPRIGHT), text.spoken.left(left)])}
          >
            {draw(name, UPRIGHT, undefined, left > 0 ? advice.counted : [])}
            {label && <small class="clipped">{label}</small>}
          </div>
        );
      })}
    </section>
  );
}
