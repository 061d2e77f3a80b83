import { batch, computed, signal } from "@preact/signals";
import { hasCell, sameCell, withCell } from "../../core/cells";
import type { Game, Refusal } from "../../core/game";
import { cellsOf, without } from "../../core/moves";
import type { Cell, PieceMove, Position, TilesPuzzle } from "../../generated/messages";
import { isSolid } from "../../grids/grid";
import type { Solver } from "../../solver/client";
import type { Hand } from "../../table/hand";
import { Rhythm } from "./rhythm";
import { byPauses, judged, type Rivals } from "./rivals";
import { gridOf } from "./rules";
import { Speller } from "./spelling";

/** The pieces painted last. More paint may still have them read differently. */
interface Run {
  moves: PieceMove[];
  position: Position;
  isTrying: boolean;
  hasGrown: boolean;
  hasRest: boolean;
  rivals: Rivals | null;
}

/** With an empty hand, the player paints free cells. Paint that spells a piece is placed at once. */
export class Painter {
  readonly cells = computed(() => this.game.paint.value);

  private readonly lastRun = signal<Run | null>(null);
  private readonly rhythm = new Rhythm();
  private readonly speller = computed(() => new Speller(this.game.puzzle));

  /** A run lasts until the win, Try or Keep, or until something else changes the position. */
  private readonly run = computed(() => {
    const { position, solved, isTrying } = this.game;
    const run = this.lastRun.value;
    const isCurrent = run?.position === position.value && run.isTrying === isTrying.value;
    return isCurrent && !solved.value ? run : null;
  });
  private readonly open = computed(() => this.run.value?.moves ?? []);

  /** Set while the paint can be read as other pieces too. */
  readonly rivals = computed(
    () => (this.cells.value.length === 0 && this.run.value?.rivals) || null,
  );

  /** The pieces that the player is being asked about. */
  readonly doubted = computed(() => {
    const rivals = this.rivals.value;
    if (!rivals || rivals.isSettled) return [];
    return this.open.value.filter((move) =>
      rivals.readings.some(({ moves }) => without([move], moves).length > 0),
    );
  });

  /** The piece painted last, if more paint could make it a larger one. */
  readonly growing = computed(() => {
    const last = this.open.value.at(-1);
    const others = this.game.placed.value.filter((move) => move !== last);
    return last && this.speller.value.canGrow(others, last.cells) ? last : null;
  });

  constructor(
    private readonly game: Game<TilesPuzzle, PieceMove>,
    private readonly hand: Hand,
    private readonly now = () => performance.now(),
  ) {}

  /** Whether a press here paints or rubs out. The cell that made a piece grow can be rubbed out. */
  takesPress(cell: Cell): boolean {
    const last = this.open.value.at(-1)?.cells.at(-1);
    const hasGrown = this.run.value?.hasGrown && this.cells.value.length === 0;
    return !this.game.moveAt(cell) || Boolean(hasGrown && last && sameCell(last, cell));
  }

  press(cell: Cell): void {
    const cells = this.allCells();
    this.rhythm.begin(this.now());
    this.read(withCell(cells, cell, !hasCell(cells, cell)));
  }

  /**
   * A stroke adds to the paint, or replaces paint that can't become a piece. On a flat board, a
   * stroke from a free cell begins a new piece. On a solid it may continue the last one.
   */
  startStroke(start: Cell): void {
    const { game } = this;
    if (game.refusal.value === "no_such_piece") this.clear();
    const isBeside = this.cells.value.length === 0 && !game.moveAt(start);
    if (isBeside && !isSolid(gridOf(game.puzzle))) this.lastRun.value = null;
    this.rhythm.begin(this.now());
    this.strokeOver(start);
  }

  strokeOver(cell: Cell): void {
    if (this.game.moveAt(cell) || hasCell(this.cells.value, cell)) return;
    this.rhythm.passOver(cell);
    this.game.paint.value = [...this.cells.value, cell];
  }

  endStroke(): void {
    this.read(this.allCells());
  }

  /** Puts the next reading on the board. */
  readOtherwise(): void {
    if (!this.rivals.value) return;
    const { readings, shown } = this.rivals.value;
    const next = readings[(readings.indexOf(shown) + 1) % readings.length];
    this.show(next.moves, [], { readings, shown: next, isSettled: false });
  }

  /** Has the solver improve on a guess. Returns a function that cancels it. */
  consult(solver: Pick<Solver, "ask">): () => void {
    const guess = this.rivals.value;
    if (!guess?.isFirstGuess) return () => {};
    const position = this.game.position.value;
    const before = without(position.moves, this.open.value);
    return judged(
      solver,
      guess.readings,
      (moves) => ({ ...position, moves: [...before, ...moves] }),
      (rivals) => this.rivals.value === guess && this.show(rivals.shown.moves, [], rivals),
    );
  }

  /** Rubs out the loose paint. The run ends there, unless what is left raises a question. */
  rubOut(): void {
    this.read(this.open.value.flatMap(cellsOf));
    if (!this.rivals.value) this.clear();
  }

  /** Undo rubs out loose paint too. This follows it until the returned function is called. */
  follow(): () => void {
    return this.cells.subscribe((cells) => {
      if (cells.length === 0 && this.run.value?.hasRest) this.rubOut();
    });
  }

  /** Ends the run. The pieces already placed stay as they are, and loose paint goes. */
  clear(): void {
    batch(() => {
      if (this.cells.peek().length > 0 || this.run.peek()) this.game.refusal.value = null;
      this.game.paint.value = [];
      this.lastRun.value = null;
    });
  }

  private allCells(): Cell[] {
    return [...this.open.value.flatMap(cellsOf), ...this.cells.value];
  }

  private read(cells: Cell[]): void {
    for (const last of cells.slice(-1)) this.rhythm.end(last, this.now());
    const gapAfter = this.rhythm.gaps();
    const before = without(this.game.placed.value, this.open.value);
    const { readings, rest } = this.speller.value.read(before, cells, gapAfter);
    this.show(readings[0].moves, rest, readings.length > 1 ? byPauses(readings, gapAfter) : null);
  }

  private show(moves: PieceMove[], rest: Cell[], rivals: Rivals | null): void {
    const { game } = this;
    const open = this.open.value;
    const [remove, add] = [without(open, moves), without(moves, open)];
    batch(() => {
      if (remove.length + add.length > 0) game.play({ remove, add });
      this.lastRun.value = {
        moves: moves.flatMap(({ cells }) => game.moveAt(cells[0]) ?? []),
        position: game.position.value,
        isTrying: game.isTrying.value,
        hasGrown: remove.length > 0,
        hasRest: rest.length > 0,
        rivals,
      };
      game.paint.value = rest;
      this.hand.cursor.value = (rest.length === 0 && moves.at(-1)?.cells.at(-1)) || null;
      game.refusal.value = this.message();
    });
  }

  private message(): Refusal | null {
    const rest = this.cells.value;
    if (rest.length > 0) {
      const canGrow = this.speller.value.canGrow(this.game.placed.value, rest);
      return canGrow || this.growing.value ? "paint_more" : "no_such_piece";
    }
    if (this.rivals.value) return this.rivals.value.isSettled ? "paint_likely" : "paint_which";
    return this.growing.value ? "paint_on" : null;
  }
}
