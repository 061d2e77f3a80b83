import { untracked } from "@preact/signals";
import { shapeKey } from "../core/cells";
import { type Snapshot, unpackHistory } from "../core/history";
import { moveKey } from "../core/moves";
import { isPlayed, unplayed, withCrosses } from "../core/position";
import { familyOf, newGame } from "../families";
import type { Position, PuzzleFile } from "../generated/messages";
import { finished, isDraft, uncornered } from "../storage/drafts";
import { carriedOver } from "../storage/fitting";
import { fitsOnPage } from "../storage/puzzleFile";
import { GAME, type Save, suits } from "../storage/saves";
import { ownLabel, startOf } from "./fileStart";
import type { Services } from "./services";

export type Keepers = Pick<Services, "own" | "saves" | "store">;

const onShow = (save: Save): Snapshot => unpackHistory(save).snapshots[save.at];

const keyOf = ({ moves, crosses }: Snapshot) => `${moves.map(moveKey).sort()} ${shapeKey(crosses)}`;

/**
 * An own puzzle together with its game, so that the editor and the play screen show the same moves.
 * Each form of the puzzle has a save of its own. The draft's moves count only while it has none.
 */
export class OwnGame {
  constructor(
    private readonly id: string,
    private readonly keepers: Keepers,
  ) {}

  /** It must finish before any other method is called. */
  recall(): Promise<void> {
    return this.keepers.saves.recall(`own/${this.id}`);
  }

  /** The puzzle to play, with its game's moves; null if there is none, or it is not finished. */
  puzzle(): PuzzleFile | null {
    const file = this.keepers.own.find(this.id);
    return file && { ...file, position: this.reached(file) };
  }

  /** The puzzle as it was drawn, with its game's moves. */
  draft(): PuzzleFile | null {
    const draft = this.keepers.own.draft(this.id);
    if (!draft) return null;
    const whole = finished(draft);
    if (!whole) return { ...draft, position: this.reached(draft) };
    const { moves, crosses } = this.reached(whole);
    const drawn = { ...draft.position, moves: uncornered(draft.position.puzzle, moves) };
    return { ...draft, position: withCrosses(drawn, crosses) };
  }

  /** Stores the draft, and sets the game to its moves. */
  save(draft: PuzzleFile): void {
    if (!isDraft(draft)) return;
    untracked(() => {
      const whole = finished(draft);
      // The game comes first, since another tab opens it on hearing of the draft.
      const name = whole && fitsOnPage(whole) ? this.setGame(whole) : null;
      this.keepers.own.save(this.id, draft);
      for (const [other, save] of this.games()) if (other !== name) this.retire(other, save);
    });
  }

  /** Goes to a finished puzzle's moves and crosses, as one step that can be undone. Returns the save's name. */
  setGame(file: PuzzleFile): string {
    const { saves } = this.keepers;
    const label = ownLabel(this.id, file);
    if (!isPlayed(file.position) && this.games().length === 0) return label.saveName;
    const game = newGame(unplayed(file.position));
    const autosave = saves.resume(game, label);
    const { snapshots, at } = game.history.peek();
    const next = this.snapshotOf(startOf(file), snapshots);
    if (keyOf(next) !== keyOf(snapshots[at]))
      game.show({ snapshots: [...snapshots.slice(0, at + 1), next], at: at + 1 });
    // It is saved again, so that a retired game is under way once more.
    else if (!saves.of(label.saveName)?.underway) game.show({ snapshots, at });
    const stop = autosave.follow();
    stop();
    return label.saveName;
  }

  /** A draft knows nothing of locks, so they are taken from the game. */
  private snapshotOf({ moves, crosses = [] }: Position, known: Snapshot[]): Snapshot {
    const key = keyOf({ moves, crosses });
    const last = this.lastUnderway();
    const locked = last?.moves.length === moves.length ? last.locked : undefined;
    return known.findLast((each) => keyOf(each) === key) ?? { moves, crosses, locked };
  }

  /** An earlier form's history is kept, in case the edit is undone. Most have none. */
  private retire(name: string, save: Save): void {
    const { store } = this.keepers;
    const slot = store.slot(GAME, name);
    // Even before a removal, since other tabs remember the last text.
    if (save.underway) slot.write({ ...save, changed: Date.now(), underway: false });
    if (save.steps.length <= 2) store.remove(slot.key);
  }

  private reached(file: PuzzleFile): Position {
    const { puzzle, given } = file.position;
    const save = this.keepers.saves.of(ownLabel(this.id, file).saveName);
    if (save && suits(save, { rules: familyOf(puzzle).rules, puzzle, given })) {
      const { moves, crosses } = onShow(save);
      return withCrosses({ puzzle, given, moves }, crosses);
    }
    // An earlier release's editor left the game behind, with the form that it was played on.
    const left = this.lastUnderway();
    return left
      ? carriedOver(withCrosses({ puzzle, given, moves: left.moves }, left.crosses))
      : file.position;
  }

  private lastUnderway(): Snapshot | undefined {
    const [last] = this.games()
      .map(([, save]) => save)
      .sort((a, b) => b.changed - a.changed || Number(b.underway) - Number(a.underway));
    return last?.underway ? onShow(last) : undefined;
  }

  private games(): [string, Save][] {
    const { saves } = this.keepers;
    return saves.names(`own/${this.id}/`).flatMap((name) => {
      const save = saves.of(name);
      return save ? [[name, save]] : [];
    });
  }
}
