import { useMemo, useRef } from "preact/hooks";
import { shapeKey } from "../core/cells";
import type { Game } from "../core/game";
import { hasMarks, type Snapshot } from "../core/history";
import { areSameMoves, without } from "../core/moves";
import { pencilledIn } from "../core/trial";
import { describeMove } from "../families";
import type { Move } from "../generated/messages";
import { listFacts } from "../table/describe";
import { text } from "../text";

const MOST_MOVES_SPELT_OUT = 3;

/** Whether a step began a trial or ended one, and how. */
function describeTrial(before: Snapshot, after: Snapshot, isWon: boolean): string[] {
  const { isOn, kept, discarded, ended } = text.trial;
  if (!before.trial === !after.trial) return [];
  if (after.trial) return [isOn];
  const isSame =
    areSameMoves(before.moves, after.moves) && shapeKey(before.crosses) === shapeKey(after.crosses);
  if (!isSame) return [isWon ? kept : discarded];
  return [hasMarks(pencilledIn(before)) ? kept : ended];
}

export function describeStep({ puzzle, solved }: Game, before: Snapshot, after: Snapshot): string {
  const { spoken } = text;
  const say = (sentence: (moves: string[]) => string, moves: Move[], pencilled: Move[] = []) => {
    if (moves.length > MOST_MOVES_SPELT_OUT) return [sentence([spoken.many(moves.length)])];
    const describe = (move: Move) =>
      listFacts([describeMove(puzzle, move), pencilled.includes(move) && text.trial.pencilled]);
    return moves.length > 0 ? [sentence(moves.map(describe))] : [];
  };
  return spoken.sentences([
    ...describeTrial(before, after, solved.peek()),
    ...say(spoken.removed, without(before.moves, after.moves)),
    ...say(spoken.placed, without(after.moves, before.moves), pencilledIn(after).moves),
  ]);
}

/** Tells screen readers how the position changed, whether by hand, by a hint or by undo. */
export function Announcer({ game }: { game: Game }) {
  const { snapshots, at } = game.history.value;
  const now = snapshots[at];
  const previous = useRef(now);
  const change = useMemo(
    () => describeStep(game, previous.current, now),
    [game, now.moves, !now.trial],
  );
  previous.current = now;
  return (
    <p class="spoken" role="status">
      {change}
    </p>
  );
}
