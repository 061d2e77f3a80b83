import { LineNumbers } from "../board/LineNumbers";
import type { Layout } from "../board/layout";
import { type Mark, MarkShape, Marks, mark, Tag } from "../board/Marks";
import { type Art, MoveShape } from "../board/Scene";
import { cellsOf, moveKey } from "../core/moves";
import type { Note } from "../core/notes";
import type { Cell, Fitting, Move, Puzzle, Subject } from "../generated/messages";
import { text } from "../text";

/** What the coach wants shown on the board. */
export interface Advice<M = Move> {
  /** Moves to make. */
  moves: M[];
  marks: Mark[];
  /** The moves of a what-if so far. */
  trial: M[];
  /** Squares to cross out. */
  ruledOut: Cell[];
  /** The notes that the argument has made so far. `marks` draws them. */
  notes: Note[];
  /** What the coach's words name. */
  subjects: Subject[];
  /** The numbers that the reason counts, wherever a loose piece bears them. */
  counted: number[];
  /** The squares that the reason rests on, so that attacks on them should show. */
  evidence: Cell[];
}

export const NO_ADVICE: Advice = {
  moves: [],
  marks: [],
  trial: [],
  ruledOut: [],
  notes: [],
  subjects: [],
  counted: [],
  evidence: [],
};

/** The pieces of a solid that must come off before another goes in. */
export const liftMarks = (fitting?: Fitting): Mark[] =>
  (fitting?.lift ?? []).flatMap((move) => mark("lift", cellsOf(move)));

interface Drawn {
  art: Art;
  puzzle: Puzzle;
  layout: Layout;
}

/** A move that is not made yet. */
export function Ghost({ move, kind, ...drawn }: Drawn & { move: Move; kind: Mark["kind"] }) {
  return (
    <g data-ghost={kind}>
      <MoveShape {...drawn} move={move} state="ghost" />
      <MarkShape layout={drawn.layout} mark={{ kind, cells: cellsOf(move) }} />
    </g>
  );
}

export function AdviceShapes({ advice, ...drawn }: Drawn & { advice: Advice }) {
  const ghosts = (moves: Move[], kind: Mark["kind"]) =>
    moves.map((move) => <Ghost key={moveKey(move)} {...drawn} move={move} kind={kind} />);
  return (
    <>
      {ghosts(advice.moves, "hint")}
      {ghosts(advice.trial, "trial")}
      <Marks layout={drawn.layout} marks={advice.marks} />
    </>
  );
}

/** The numbers of lines and of a what-if's moves lie above all else, even the mark of the keyboard's focus. */
export function AdviceTags({ layout, advice }: { layout: Layout; advice: Advice }) {
  const moves = advice.trial.map((move, at) => (
    <Tag key={moveKey(move)} layout={layout} cell={cellsOf(move)[0]}>
      {text.number(at + 1)}
    </Tag>
  ));
  return (
    <>
      <LineNumbers layout={layout} subjects={advice.subjects} />
      {moves}
    </>
  );
}
