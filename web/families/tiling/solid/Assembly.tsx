import { useEffect, useMemo, useState } from "preact/hooks";
import type { AssemblyProps } from "../../../board/Scene";
import type { PieceMove, TilesPuzzle } from "../../../generated/messages";
import { solids } from "../../../text";
import { Button } from "../../../ui/Button";
import { Swatched } from "../../../ui/Swatched";
import { pieceLook } from "../colours";
import { shownName } from "../letters";
import { gridOf } from "../rules";
import { useGlide, wantsStillness } from "./glide";
import { buildingOrder } from "./order";
import { sceneOf } from "./scene";
import { Turntable } from "./Turntable";
import styles from "./turntable.module.css";

const STEP_MILLISECONDS = 1100;

type Props = AssemblyProps<TilesPuzzle, PieceMove>;

/** An answer that builds itself, a piece at a time. Under reduced motion it waits, complete. */
export function Assembly({ puzzle, given, moves, drawLayers }: Props) {
  const order = useMemo(() => buildingOrder(puzzle, given, moves), [puzzle, given, moves]);
  const [isRunning, setRunning] = useState(!wantsStillness());
  const [{ count, isAdded }, setStep] = useState({
    count: isRunning ? Math.min(1, order.length) : order.length,
    isAdded: isRunning,
  });
  const isWhole = count === order.length;
  const isPlaying = isRunning && !isWhole;
  const built = useMemo(() => order.slice(0, count), [order, count]);
  const layers = useMemo(() => drawLayers(built), [built]);
  const last = built.at(-1);
  const piece = last && {
    kind: "piece" as const,
    name: shownName(puzzle, last.piece),
    look: pieceLook(puzzle, last.piece),
  };
  const left = useGlide(isAdded ? String(count) : undefined);
  const scene = sceneOf(puzzle, {
    placed: [...given, ...built],
    given,
    isOnShow: true,
    gliding: { move: last, left },
  });

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setStep({ count: count + 1, isAdded: true }), STEP_MILLISECONDS);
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
    <div class={styles.assembly} data-assembly>
      <Turntable grid={gridOf(puzzle)} cells={puzzle.board} scene={scene} />
      {layers}
      <div class={`across ${styles.assemblySteps}`}>
        <Button
          label={isPlaying ? solids.pause : solids.play}
          icon={isPlaying ? "pause" : "play"}
          look="bare"
          disabled={order.length < 2}
          run={toggle}
        />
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
        <Button label={solids.add} icon="plus" look="bare" disabled={isWhole} run={() => step(1)} />
      </div>
    </div>
  );
}
