import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { NO_ADVICE } from "../../table/advice";
import { framesOf } from "../../teach/frames";
import { pictureOf } from "../../teach/pictures";
import { Saying } from "../../teach/Saying";
import { wordsOf } from "../../teach/sentences";
import { Walk } from "../../teach/Walk";
import { teaching, techniques } from "../../text";
import { review as words } from "../../text/around";
import { Button } from "../../ui/Button";
import { useClosedByBack } from "../../ui/back";
import { useReply } from "../../ui/hooks";

interface Props {
  /** A dead end. */
  position: Position;
  title: string;
  solver: Solver;
  onDone(): void;
}

/** It has an entry in the history above the review's, so that Back leads to the chart. */
function useLeftByBack(leave: () => void): void {
  useClosedByBack(leave);
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Escape, and Android's Back, would close the dialog.
    function onCancel(event: Event) {
      if (!event.cancelable) return;
      event.preventDefault();
      leave();
    }
    document
      .querySelector("dialog:has([data-walk])")
      ?.addEventListener("cancel", onCancel, listening);
    return () => listening.abort();
  }, []);
}

/** Steps through the argument that a position is lost. */
export function Why({ position, title, solver, onDone }: Props) {
  const [at, turnTo] = useState(0);
  useLeftByBack(onDone);
  const request = useMemo(() => ({ type: "explain" as const, position }), [position]);
  const reply = useReply(solver, request);
  const frames = useMemo(
    () => framesOf(position.puzzle, reply?.answer?.steps ?? [], true),
    [reply],
  );
  const frame = frames.at(at);
  const waiting = teaching.explain[solver.state.value === "failed" ? "unavailable" : "waiting"];
  return (
    <Walk
      position={position}
      advice={frame ? pictureOf(position, frame) : NO_ADVICE}
      at={at}
      count={frames.length}
      turnTo={turnTo}
      lead={title}
      middle={<Button label={words.backToChart} once run={onDone} />}
    >
      {frame ? (
        <Saying
          name={techniques.names[frame.technique]}
          count={frames.length > 1 ? teaching.frameCount(at, frames.length) : undefined}
          {...wordsOf(position, frame)}
        />
      ) : (
        <Saying said={[reply?.done ? words.noShortReason : waiting]} shown={[]} />
      )}
    </Walk>
  );
}
