import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { mark } from "../../../board/Marks";
import type { AssemblyProps } from "../../../board/Scene";
import { extentOf } from "../../../core/cells";
import { classes } from "../../../core/classes";
import type { PieceMove, TilesPuzzle } from "../../../generated/messages";
import { liftMarks } from "../../../table/advice";
import { solids } from "../../../text";
import { Button } from "../../../ui/Button";
import { useSize } from "../../../ui/hooks";
import { Swatched } from "../../../ui/Swatched";
import { gridOf } from "../rules";
import { fittingWords, pieceLabel } from "./fitting";
import { ROOMY_STAGE } from "./fold";
import { useGlide, wantsStillness } from "./glide";
import { sceneOf } from "./scene";
import { Turntable } from "./Turntable";
import styles from "./turntable.module.css";

const STEP_MILLISECONDS = 1100;
const READING_MILLISECONDS = 5000;

type Props = AssemblyProps<TilesPuzzle, PieceMove>;

/** An answer that builds itself, a piece at a time. Under reduced motion it waits, complete. */
export function Assembly({ puzzle, given, moves: order, fittings, waits, drawLayers }: Props) {
  const [isRunning, setRunning] = useState(!waits && !wantsStillness());
  const [{ count, isAdded }, setStep] = useState({
    count: isRunning || waits ? Math.min(1, order.length) : order.length,
    isAdded: isRunning,
  });
  const isWhole = count === order.length;
  const isPlaying = isRunning && !isWhole;
  const built = order.slice(0, count);
  const last = built.at(-1);
  const piece = last && pieceLabel(puzzle, last.piece);
  const notes = fittings?.map((fitting) => fittingWords(puzzle, fitting).join(" "));
  const note = notes?.[count - 1];
  const caveat = notes ? notes.some(Boolean) && solids.awkward : solids.unchecked;

  // Where a strip of layers would be too small to read, they take turns with the solid.
  const room = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(room);
  const isSmall = height < ROOMY_STAGE;
  const [isFlat, setFlat] = useState(false);
  const round = width > height ? Math.ceil : Math.floor;
  const across = isSmall ? round(Math.sqrt(extentOf(puzzle.board)[0])) : undefined;
  const layers = useMemo(() => drawLayers(built, across), [count, across]);
  const left = useGlide(isAdded ? String(count) : undefined);
  const scene = sceneOf(puzzle, {
    placed: [...given, ...built],
    given,
    marks: [
      ...mark("hint", last && !isPlaying && (waits || !isWhole) ? last.cells : []),
      ...liftMarks(fittings?.[count - 1]),
    ],
    isOnShow: true,
    gliding: { move: last, left },
  });

  useEffect(() => {
    if (!isPlaying) return;
    const wait = note ? READING_MILLISECONDS : STEP_MILLISECONDS;
    const timer = setTimeout(() => setStep({ count: count + 1, isAdded: true }), wait);
    return () => clearTimeout(timer);
  }, [isPlaying, count]);

  function step(by: number) {
    setRunning(false);
    setStep({ count: count + by, isAdded: by > 0 });
  }

  function toggle() {
    if (isWhole) setStep({ count: 1, isAdded: true });
    setRunning(!isPlaying);
  }

  return (
    <div ref={room} class={styles.assembly} data-assembly>
      <div class={classes(styles.views, isSmall && styles.oneView)}>
        {!(isSmall && isFlat) && (
          <Turntable grid={gridOf(puzzle)} cells={puzzle.board} scene={scene} />
        )}
        {(!isSmall || isFlat) && layers}
        {isSmall && (
          <Button
            label={solids.flat}
            icon="solutions"
            pressed={isFlat}
            run={() => setFlat(!isFlat)}
          />
        )}
      </div>
      {caveat && (
        <p
          class={classes(styles.byHand, !note && "quiet")}
          aria-live={isPlaying ? "off" : "polite"}
        >
          <Swatched>{note || caveat}</Swatched>
        </p>
      )}
      <div class={classes("across", styles.assemblySteps, waits && styles.waiting)}>
        {!waits && (
          <Button
            label={isPlaying ? solids.pause : solids.play}
            icon={isPlaying ? "pause" : "play"}
            look="bare"
            disabled={order.length < 2}
            run={toggle}
          />
        )}
        <p aria-live={isPlaying ? "off" : "polite"}>
          <Swatched>{piece ? solids.step(count, order.length, piece) : solids.start}</Swatched>
        </p>
        <Button
          label={solids.takeOff}
          icon="minus"
          look="bare"
          disabled={count === 0}
          run={() => step(-1)}
        />
        <Button
          label={solids.add}
          icon="plus"
          look={waits ? "primary" : "bare"}
          disabled={isWhole}
          run={() => step(1)}
        />
      </div>
    </div>
  );
}
