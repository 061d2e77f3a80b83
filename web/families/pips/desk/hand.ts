import { computed, signal } from "@preact/signals";
import { hasCell, withCell } from "../../../core/cells";
import { type Draft, revised } from "../../../desk/draft";
import type { Edits } from "../../../desk/edits";
import limits from "../../../generated/limits.json";
import type { Cell, DominoMove, PipsPuzzle } from "../../../generated/messages";
import { shifted } from "../drafts";
import { boardOf, NO_CELL, NO_RULE, nameAt } from "../regions";
import { areNeighbours, rules } from "../rules";
import { isOnBoard, painted, regionAt, ruleAt, ruleOf, withDomino, withRule } from "./edits";

/** What the keypad types into: some cells, or the domino at an index, which may have one half so far. */
type Target = { cells: Cell[] } | { domino: number; half?: number };

const NOTHING = { cells: [] };
const NEW_DOMINO = { domino: Number.POSITIVE_INFINITY };

/** What strokes, presses and keys do in the editor. New cells have no rule until a key gives one. */
export class Hand {
  readonly target = signal<Target>(NOTHING);

  /** Undo may have taken some of the target's away. */
  readonly cells = computed(() => {
    const [target, puzzle] = [this.target.value, this.edits.puzzle.value];
    return "cells" in target ? target.cells.filter((cell) => isOnBoard(puzzle, cell)) : [];
  });

  /** One past the last for a new domino, and null while the target is on the board. */
  readonly slot = computed(() => {
    const [target, { dominoes }] = [this.target.value, this.edits.puzzle.value];
    return "domino" in target ? Math.min(target.domino, dominoes.length) : null;
  });

  readonly half = computed(() =>
    "half" in this.target.value ? this.target.value.half : undefined,
  );

  constructor(private readonly edits: Edits<Draft<PipsPuzzle, DominoMove>>) {}

  /** A stroke adds to the region or the chosen cells in which it starts. */
  startStroke(first: Cell): (cell: Cell) => void {
    const puzzle = this.edits.puzzle.peek();
    const isRuled = ruleAt(puzzle, first) !== "";
    const isChosen = !isRuled && hasCell(this.cells.peek(), first);
    const name = isRuled ? nameAt(puzzle, first) : NO_RULE;
    const stroke = Symbol();
    let cells = isChosen ? this.cells.peek() : regionAt(puzzle, first);
    return (cell) => {
      cells = withCell(cells, cell, true);
      this.change((last) => painted(last, cells, name), stroke);
      this.target.value = { cells };
    };
  }

  /** Chooses a region, and then just the cell. Presses on neighbours with no rule add up, as a stroke does. */
  press(cell: Cell): void {
    const [puzzle, chosen] = [this.edits.puzzle.peek(), this.cells.peek()];
    const isBeside = (other: Cell) => areNeighbours(cell, other) && !ruleAt(puzzle, other);
    if (chosen.length > 1 && hasCell(chosen, cell)) this.target.value = { cells: [cell] };
    else if (ruleAt(puzzle, cell)) this.target.value = { cells: regionAt(puzzle, cell) };
    else this.startStroke(chosen.find(isBeside) ?? cell)(cell);
  }

  chooseDomino(domino: number): void {
    const isNew = domino === this.edits.puzzle.peek().dominoes.length;
    this.target.value = isNew ? NEW_DOMINO : { domino };
  }

  /** The rule of the chosen cells, if they are a region. */
  rule(): string {
    return ruleOf(this.edits.puzzle.value, this.cells.value);
  }

  /** All the keys of one rule are one step. */
  setRule(rule: string): void {
    this.change((last) => withRule(last, this.cells.peek(), rule), this.target.peek());
  }

  dropRule(): void {
    this.paintOver(NO_RULE);
  }

  typeHalf(number: number): void {
    const [domino, half] = [this.slot.peek(), this.half.peek()];
    if (domino === null) return;
    if (half !== undefined) this.change((last) => withDomino(last, domino, [half, number]));
    this.target.value = half === undefined ? { domino, half: number } : NEW_DOMINO;
  }

  /** Among the dominoes it works backwards, as in a line of text. */
  erase(): void {
    const slot = this.slot.peek();
    if (slot === null) this.paintOver(NO_CELL);
    else {
      const last = this.edits.puzzle.peek().dominoes.length - 1;
      if (this.half.peek() === undefined)
        this.change((puzzle) => withDomino(puzzle, Math.min(slot, last)));
      this.target.value = NEW_DOMINO;
    }
  }

  shift(step: Cell): void {
    this.edits.change((draft) => shifted(draft, step));
    this.target.value = NOTHING;
  }

  private paintOver(name: string): void {
    this.change((last) => painted(last, this.cells.peek(), name));
    this.target.value = NOTHING;
  }

  /** A draft past the limits could not be stored. */
  private change(edit: (puzzle: PipsPuzzle) => PipsPuzzle, gesture?: unknown): void {
    const puzzle = edit(this.edits.puzzle.peek());
    if (boardOf(puzzle).length > limits.dominoCells || puzzle.dominoes.length > limits.dominoes)
      return;
    this.edits.change((draft) => revised(rules, draft, puzzle), gesture);
  }
}
