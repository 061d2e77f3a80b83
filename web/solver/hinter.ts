import { batch, computed, effect, signal } from "@preact/signals";
import { hasCell } from "../core/cells";
import type { Game } from "../core/game";
import { moveKey, without } from "../core/moves";
import { isNoted, type Note, withoutNotes } from "../core/notes";
import { carryOut, type Outcome, outcomeOf } from "../core/outcome";
import { offenders } from "../core/rules";
import type { Cell, Hint, HintRequest, Move, Position, Subject } from "../generated/messages";
import type { Solver } from "./client";
import type { Reply } from "./protocol";
import { countWrong } from "./wrongMarks";

export type Stage = "look" | "reason" | "move";

/** A hint, and how much of it the player has asked to see. */
export interface OpenHint extends Reply<HintRequest> {
  position: Position;
  crosses: Cell[];
  notes: Note[];
  stage: Stage;
  /** Which picture of the reason is on show. */
  frame: number;
}

interface Listener {
  /** A dead end, or wrong crosses or notes. */
  foundTrouble(): void;
}

/** What a hint asks of the player. At a dead end its deductions only show what fails. */
export const askedBy = ({ verdict, deductions }: Hint): Outcome =>
  outcomeOf(verdict === "promising" ? deductions : []);

/** Whether the hint has moves to play, squares to cross out or notes to make. */
export const leadsOn = (hint: Hint): boolean => Object.values(askedBy(hint)).flat().length > 0;

/** Whether rewinding is a second way out, and not the same moves as taking back the fewest. */
export const canRewind = (moves: Move[], { take_back = [], rewind_to }: Hint): boolean =>
  rewind_to !== undefined && take_back.length > 0 && moves.length - rewind_to > take_back.length;

/** Fetches a game's hints, reveals them a step at a time, and plays them. */
export class Hinter {
  private readonly last = signal<OpenHint | null>(null);
  private cancel = () => {};

  /** The next cell or piece pressed is a question, not a move. */
  readonly asking = signal(false);

  readonly hint = computed(() => {
    const hint = this.last.value;
    return hint && this.stillApplies(hint) ? hint : null;
  });

  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
    private readonly listener: Listener,
  ) {}

  /** Drops hints that the game has left behind, until the returned function is called. */
  follow(): () => void {
    const stop = effect(() => {
      if (!this.hint.value) this.dismiss();
      if (this.game.solved.value) this.asking.value = false;
    });
    return () => {
      stop();
      this.cancel();
    };
  }

  /** Where to look, then each of the reason's `frames`, then what follows, and then it is done. */
  press(frames = 1): void {
    const hint = this.hint.value;
    const answer = hint?.answer;
    this.asking.value = false;
    this.game.refusal.value = null;
    if (hint && !hint.done) return;
    if (hint?.stage === "reason" && hint.frame + 1 < frames) this.show("reason", hint.frame + 1);
    else if (answer?.take_back?.length) this.takeBack();
    else if (!hint || !answer || !(leadsOn(answer) || countWrong(answer))) this.ask();
    else if (hint.stage === "move") this.carryOut();
    else this.show(hint.stage === "look" && !countWrong(answer) ? "reason" : "move");
  }

  /** Passes over the reason's `frames`, to where one more press does what the hint says. */
  skip(frames: number): void {
    const hint = this.hint.value;
    if (hint?.answer && leadsOn(hint.answer)) this.show("move");
    else if (hint?.stage === "reason") this.show("reason", frames - 1);
  }

  /** A question `about` one thing skips the stage that says where to look. */
  ask(about?: Subject, wanted: Stage = about ? "reason" : "look"): void {
    const position = this.game.position.value;
    const crosses = this.game.crosses.value;
    const notes = this.game.notes.value;
    const show = (reply: Reply<HintRequest>) => {
      const { verdict = "promising" } = reply.answer ?? {};
      const stage = verdict === "promising" ? wanted : "look";
      // A hint has one answer. The slice that only ends the job would turn it back to its start.
      if (reply.answer) this.cancel();
      const done = reply.done || reply.answer !== undefined;
      this.last.value = { ...reply, done, position, crosses, notes, stage, frame: 0 };
      if (verdict === "dead_end" || countWrong(reply.answer)) this.listener.foundTrouble();
    };
    this.cancel();
    this.asking.value = false;
    this.game.refusal.value = null;
    const answer = this.clashHint(position);
    show({ done: answer !== undefined, answer });
    if (!answer)
      this.cancel = this.solver.ask(
        { type: "hint", position: { ...position, crosses, notes }, about },
        show,
      );
  }

  show(stage: Stage, frame = 0): void {
    const hint = this.hint.value;
    if (hint) this.last.value = { ...hint, stage, frame };
  }

  /** Opens a hint from an earlier visit again, if the game is as it was then. */
  reopen(hint: OpenHint): void {
    const position = this.game.position.value;
    const isSame =
      JSON.stringify([position.puzzle, position.given]) ===
        JSON.stringify([hint.position.puzzle, hint.position.given]) &&
      position.moves.map(moveKey).join() === hint.position.moves.map(moveKey).join();
    if (isSame && hint.done) this.last.value = { ...hint, position };
  }

  /** Plays the moves, makes the crosses or the notes, or rubs the wrong ones out. */
  carryOut(): void {
    const answer = this.hint.value?.answer;
    if (!answer) return;
    const kept = this.keptMarks();
    batch(() => {
      this.dismiss();
      if (countWrong(answer)) this.game.goTo({ moves: this.game.moves.value, ...kept });
      else carryOut(this.game, askedBy(answer));
    });
  }

  takeBack(): void {
    this.mend(this.hint.value?.answer?.take_back ?? []);
  }

  rewind(kept: number): void {
    this.mend(this.game.moves.value.slice(kept));
  }

  dismiss(): void {
    this.cancel();
    this.last.value = null;
  }

  /** Takes these moves back and rubs the wrong marks out, as one step. */
  private mend(moves: Move[]): void {
    this.game.goTo({ moves: without(this.game.moves.value, moves), ...this.keptMarks() });
  }

  private keptMarks(): { crosses: Cell[]; notes: Note[] } {
    const { wrong_crosses = [], wrong_notes = [] } = this.hint.value?.answer ?? {};
    return {
      crosses: this.game.crosses.value.filter((cell) => !hasCell(wrong_crosses, cell)),
      notes: withoutNotes(this.game.notes.value, wrong_notes),
    };
  }

  /** New marks keep a hint open, until they include all its own. Rubbing out a cross, or a note that it uses, closes it. */
  private stillApplies({ position, crosses, notes, answer }: OpenHint): boolean {
    if (position !== this.game.position.value) return false;
    const now = this.game.crosses.value;
    const noted = this.game.notes.value;
    if (countWrong(answer)) return now === crosses && noted === notes;
    const asked = answer ? askedBy(answer) : outcomeOf([]);
    const hasAll = (some: Note[]) => some.every((note) => isNoted(noted, note));
    const usesNotes = answer?.deductions.some(({ rule }) => rule === "noted") ?? true;
    // Where steps end in notes, any step may build on one.
    if ((usesNotes || !this.game.rules.crossable) && !hasAll(notes)) return false;
    const isMade = asked.place.length === 0 && asked.notes.length > 0 && hasAll(asked.notes);
    if (isMade && noted !== notes) return false;
    const crossed = (cells: Cell[]) => cells.every((cell) => hasCell(now, cell));
    const ruledOut = asked.rule_out;
    return now === crosses || (crossed(crosses) && !(ruledOut.length > 0 && crossed(ruledOut)));
  }

  private clashHint({ puzzle, given, moves }: Position): Hint | undefined {
    const reason = this.game.clashes.value.at(0);
    const take_back = reason && offenders(this.game.rules, puzzle, given, moves);
    return reason && { verdict: "conflict", reason, take_back, deductions: [] };
  }
}
