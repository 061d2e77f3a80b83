import type { ComponentProps } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { mark } from "../../../board/Marks";
import { extentOf } from "../../../core/cells";
import { cellsOf, moveKey } from "../../../core/moves";
import type { PieceMove, TilesPuzzle } from "../../../generated/messages";
import type { Advice } from "../../../table/advice";
import { solids } from "../../../text";
import { Button, type ButtonProps } from "../../../ui/Button";
import { useControl } from "../../../ui/budget";
import { gridOf } from "../rules";
import { useGlide } from "./glide";
import type { Showing } from "./scene";
import { sceneOf } from "./scene";
import { Turntable } from "./Turntable";
import styles from "./turntable.module.css";

interface Props extends Omit<ComponentProps<typeof Turntable>, "grid" | "cells" | "scene"> {
  puzzle: TilesPuzzle;
  showing: Showing;
  advice: Advice<PieceMove>;
  solved: boolean;
  /** Shows the flat layers, where they fold away. */
  unfold: ButtonProps | false;
}

function PullApart({ pulled, pull }: { pulled: number; pull(to: number): void }) {
  const isShown = useControl({
    label: solids.spread,
    icon: "zoom",
    need: "pullApart",
    pressed: pulled > 0,
    run: () => pull(pulled > 0 ? 0 : 1),
  });
  return (
    isShown && (
      <label>
        {solids.spread}
        <input
          type="range"
          max={1}
          step={0.05}
          value={pulled}
          onInput={(event) => pull(event.currentTarget.valueAsNumber)}
        />
      </label>
    )
  );
}

/** The solid in play, with the coach's advice on it, and the means to look inside. */
export function SolidView({ puzzle, showing, advice, solved, unfold, ...turntable }: Props) {
  const [height] = useMemo(() => extentOf(puzzle.board), [puzzle]);
  const [peeled, setPeeled] = useState(0);
  const [pulled, setPulled] = useState(0);
  const canPull = showing.placed.length > 1;
  const layers = height - peeled;
  const cells = useMemo(() => puzzle.board.filter(([layer]) => layer < layers), [puzzle, layers]);
  const canPeel = cells.some(([layer]) => layer < layers - 1);

  function look(peel: number, pull: number) {
    setPeeled(peel);
    setPulled(pull);
  }

  const advised = [...advice.moves, ...advice.trial];
  // The hint's piece stays on show beside another one in the hand.
  const isAdvised = (ghost: PieceMove) => advised.some((move) => moveKey(move) === moveKey(ghost));
  const ghosts = [...(showing.ghosts ?? []).filter((ghost) => !isAdvised(ghost)), ...advised];
  const newest = advised.at(-1);
  const left = useGlide(newest && moveKey(newest));
  const pointed = [...advice.marks, ...mark("hint", advised.flatMap(cellsOf))];

  // What the coach points at must not be peeled away, and nor must a finished solid.
  const tops = pointed.flatMap(({ cells }) => cells.map(([layer]) => layer + 1));
  const needed = solved ? height : Math.max(0, ...tops);
  useLayoutEffect(() => setPeeled(Math.max(0, Math.min(peeled, height - needed))), [needed]);
  // Empty cells are not drawn while it is apart, so it closes for the next move.
  useLayoutEffect(
    () => setPulled(0),
    [showing.placed, showing.paint?.length, newest && moveKey(newest)],
  );

  return (
    <div class={styles.solidView}>
      <Turntable
        {...turntable}
        grid={gridOf(puzzle)}
        cells={cells}
        spread={pulled}
        scene={sceneOf(puzzle, {
          ...showing,
          ghosts,
          marks: [...(showing.marks ?? []), ...pointed],
          gliding: { move: newest, left },
          layers,
          spread: pulled,
        })}
      />
      {unfold && <Button {...unfold} />}
      {height > 1 && (
        <div class={styles.peel}>
          <Button
            label={solids.unpeel}
            icon="up"
            look="bare"
            need="unpeel"
            disabled={peeled === 0}
            run={() => look(peeled - 1, 0)}
          />
          <p role="status">{solids.layers(layers, height)}</p>
          {/* It goes round, as a phone may have no room for the other arrow. */}
          <Button
            label={canPeel ? solids.peel : solids.unpeelAll}
            icon={canPeel ? "down" : "restart"}
            look="bare"
            need="peel"
            run={() => look(canPeel ? peeled + 1 : 0, 0)}
          />
        </div>
      )}
      {canPull && <PullApart pulled={pulled} pull={(to) => look(0, to)} />}
    </div>
  );
}
