import { useMemo, useRef } from "preact/hooks";
import type { Game } from "../core/game";
import { without } from "../core/moves";
import { describeMove } from "../families";
import type { Move, Puzzle } from "../generated/messages";
import { text } from "../text";

const MOST_MOVES_SPELT_OUT = 3;

function describeChange(puzzle: Puzzle, before: Move[], after: Move[]): string {
  const { spoken } = text;
  const say = (sentence: (moves: string[]) => string, moves: Move[]) => {
    if (moves.length > MOST_MOVES_SPELT_OUT) return [sentence([spoken.many(moves.length)])];
    return moves.length > 0 ? [sentence(moves.map((move) => describeMove(puzzle, move)))] : [];
  };
  return spoken.sentences([
    ...say(spoken.removed, without(before, after)),
    ...say(spoken.placed, without(after, before)),
  ]);
}

/** Tells screen readers how the position changed, whether by hand, by a hint or by undo. */
export function Announcer({ game }: { game: Game }) {
  const moves = game.moves.value;
  const previous = useRef(moves);
  const change = useMemo(() => describeChange(game.puzzle, previous.current, moves), [game, moves]);
  previous.current = moves;
  return (
    <p class="spoken" role="status">
      {change}
    </p>
  );
}
