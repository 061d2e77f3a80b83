import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../../parts/Problem";
import { SolverState, solverDelay } from "../../parts/SolverState";
import type { Solver } from "../../solver/client";
import { pictures } from "../../text/pictures";
import { Button } from "../../ui/Button";
import type { Decoded } from "./decode";
import { Photo } from "./Photo";
import styles from "./picture.module.css";

interface ScanningProps {
  picture: Decoded;
  solver: Solver;
  /** The boards so far. */
  found: number;
  cancel(): void;
}

export function Scanning({ picture, solver, found, cancel }: ScanningProps) {
  const progress = found > 1 ? pictures.boards.soFar(found) : pictures.reading;
  return (
    <>
      <Photo source={picture.canvas} />
      <div class={`stack ${styles.picturePanel}`}>
        <div class={`stack ${styles.pictureWords} ${styles.waiting}`}>
          <p role="status">{solverDelay(solver) ?? progress}</p>
          {solver.state.value === "ready" && <progress aria-label={pictures.reading} />}
          <SolverState solver={solver} />
          <Button label={pictures.corners.cancel} once run={cancel} />
        </div>
      </div>
    </>
  );
}

interface UnreadProps {
  picture: Decoded;
  pointOut(): void;
  takesFocus: boolean;
  children: ComponentChildren;
}

/** The corners help only with a region board, which the player knows and we don't. */
function Unread({ picture, pointOut, takesFocus, children }: UnreadProps) {
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (takesFocus && words.current?.querySelector("button")?.focus()), []);
  return (
    <>
      <Photo source={picture.canvas} />
      <div class={`stack ${styles.picturePanel}`}>
        <div class={`stack ${styles.pictureWords} ${styles.refused}`} ref={words}>
          {children}
          <Button label={pictures.isThere} icon="zoom" once run={pointOut} />
        </div>
      </div>
    </>
  );
}

export function NoBoard(props: Omit<UnreadProps, "children">) {
  return (
    <Unread {...props}>
      <Problem>{pictures.notFound}</Problem>
      <p class="aside">{pictures.wholeScreen}</p>
    </Unread>
  );
}

type StoppedProps = Pick<UnreadProps, "picture" | "pointOut"> & { readAgain(): void };

export function Stopped({ readAgain, ...props }: StoppedProps) {
  return (
    <Unread {...props} takesFocus>
      <p role="status">{pictures.stopped}</p>
      <Button label={pictures.readAgain} look="primary" once run={readAgain} />
    </Unread>
  );
}
