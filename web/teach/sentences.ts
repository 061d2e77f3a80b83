/** What is said about a frame. */

import { isBlock } from "../board/shapes";
import { hasCell } from "../core/cells";
import { cellsOf } from "../core/moves";
import { openNotes, withNotes } from "../core/notes";
import { describeMove, familyOf } from "../families";
import type { Deduction, Detail, Move, Position, Subject } from "../generated/messages";
import { labelled } from "../parts/cellNames";
import { insights, teaching, techniques, text } from "../text";
import type { Sentences, Square } from "../text/en/techniques";
import { type Frame, hasCases } from "./frames";
import { newNotes } from "./pictures";

export interface Words {
  said: string[];
  /** What the board shows, for those who can't see it. */
  shown: string[];
}

/** What lies on the cell that the player has asked about. */
function squareOf({ puzzle, given, moves }: Position, { subjects, cells }: Deduction): Square {
  const [cell] = subjects[0]?.kind === "cell" ? cells : [];
  const covers = (all: Move[]) => cell !== undefined && hasCell(all.flatMap(cellsOf), cell);
  const taken = [...given, ...moves].flatMap(cellsOf);
  const attacked = cell ? familyOf(puzzle).squares?.attacked(puzzle, taken) : undefined;
  return {
    given: covers(given),
    occupied: covers(moves),
    attacked: hasCell(attacked ?? [], cell),
  };
}

/** `position` holds the moves that the board shows by itself. */
export function wordsOf(position: Position, frame: Frame): Words {
  const { puzzle, crosses = [] } = position;
  const { kind, detail, made, supposed, reveals, among, tries, refutes } = frame;
  const { squares, words, notes: looks } = familyOf(puzzle);
  const noun = squares?.noun(puzzle);
  const label = (subject: Subject) => labelled(puzzle, subject);
  const named = (one: Detail) => ({
    ...one,
    hasBlocks: one.groups.some(({ cells }) => isBlock(cells)),
    subjects: one.subjects.map(label),
    limits: one.limits.map((limit) => ({ ...limit, subject: label(limit.subject) })),
  });
  const deduction = {
    ...frame.deduction,
    subjects: frame.deduction.subjects.map(label),
    within: frame.deduction.within.map(label),
  };
  const { rule, place, rule_out } = deduction;
  const insight = familyOf(puzzle).insights?.[rule];
  const onBoard = [...position.given, ...position.moves, ...made, ...supposed];
  const marked =
    insight?.shown?.(deduction) ??
    (deduction.marked ? [insights.marked(text.spoken.cells(deduction.marked))] : []);
  const known = openNotes(withNotes(position.notes ?? [], frame.noted), onBoard);
  const fresh = newNotes(frame);
  const notes = (rule === "noted" ? deduction.groups.map(({ cells }) => cells) : fresh).map(
    (note) => text.notes.added(looks?.describe(note) ?? ""),
  );
  const drawn = made.length + supposed.length;
  const spell = (moves: Move[]) => moves.map((move) => describeMove(puzzle, move));
  const ringed = rule_out.length > 0 ? [teaching.ringed(text.spoken.cells(rule_out))] : [];
  // `placing` names a lone square by itself.
  const placed = noun && drawn === 0 && place.length === 1 ? [] : spell(place);

  const advise = (move: Move) =>
    "piece" in move
      ? teaching.putPiece(label({ kind: "piece", name: move.piece }))
      : (words.advise?.(move) ?? "");

  function placing(): string[] {
    const byHand = (deduction.fitting && words.fitting?.(puzzle, deduction.fitting)) || [];
    if (drawn > 0) return [teaching.forces(place.map((_, at) => drawn + at + 1)), ...byHand];
    if (!noun) return [...place.map(advise), ...byHand];
    const cells = place.flatMap(cellsOf);
    const wasCrossed = cells.some((cell) => hasCell(crosses, cell));
    return [teaching.put(noun, cells), ...(wasCrossed ? [teaching.overCross] : [])];
  }

  switch (kind) {
    case "look":
      if (insight?.look)
        return { said: [insight.look(deduction)], shown: [teaching.look(deduction.subjects)] };
      return deduction.subjects.length > 0
        ? { said: [teaching.look(deduction.subjects)], shown: [] }
        : { said: [text.notes.look], shown: notes };
    case "outcome": {
      const noting = reveals ? insight?.concludes?.(deduction) : looks?.advise?.(fresh);
      const said = [
        ...(place.length > 0 ? placing() : []),
        ...(fresh.length > 0 && noting ? [noting] : []),
      ];
      return said.length > 0
        ? { said, shown: [...placed, ...(fresh.length > 0 ? notes : [])] }
        : { said: [teaching.crossOut(rule_out)], shown: ringed };
    }
    case "suppose": {
      const tried = supposed.slice(-1);
      const what = noun ? teaching.suppose(noun, cellsOf(tried[0])[0]) : teaching.tryMove(drawn);
      return { said: among ? [teaching.among(...among), what] : [what], shown: spell(tried) };
    }
    case "place": {
      const [at = 0] = among ?? [];
      const shown = spell(deduction.ways?.slice(at, at + 1) ?? []);
      return { said: [insight?.way?.(deduction, at) ?? ""], shown };
    }
    case "premise":
      return { said: [insight?.premise?.(deduction, puzzle, onBoard) ?? ""], shown: marked };
    case "reason": {
      const sentences = noun ? techniques.onSquares(noun) : techniques.forPieces;
      const plain = hasCases(deduction) && !(rule in sentences) ? "others_fail" : rule;
      const why =
        (noun && detail && techniques.inDetail(noun)[detail.kind]?.(named(detail), deduction)) ??
        insight?.says(deduction, puzzle, onBoard, known) ??
        sentences[plain as keyof Sentences]?.(deduction, squareOf(position, deduction));
      const follows = reveals && place.length > 0;
      const refuted = refutes.flatMap(({ move, isCase }, at) => {
        if (!noun)
          return [
            (at > 0 ? insights.failsToo : teaching.fails)(made.length + supposed.indexOf(move) + 1),
          ];
        return isCase ? [] : [teaching.refuted(noun, cellsOf(move)[0])];
      });
      return {
        said: [
          ...(among ? [teaching.among(...among)] : tries ? [teaching.tryMove(drawn)] : []),
          why ?? teaching.look(deduction.subjects),
          ...(follows ? placing() : []),
          ...refuted,
        ],
        shown: [
          ...(insight || tries ? spell(supposed.slice(-1)) : []),
          ...marked,
          ...notes,
          ...(follows ? placed : ringed),
        ],
      };
    }
  }
}
