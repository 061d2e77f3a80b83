import { hasCell } from "../core/cells";
import { without } from "../core/moves";
import { unplayed } from "../core/position";
import type { Position, PuzzleFile } from "../generated/messages";
import { finished } from "../storage/drafts";
import { fittingCrosses } from "../storage/fitting";
import { canonical } from "../storage/identity";
import type { OwnPuzzles } from "../storage/ownPuzzles";
import { asShown } from "./asShown";
import { type Keepers, OwnGame } from "./ownGame";
import { titleOfFile } from "./titles";

// With its number, it fits in the editor's field.
const LONGEST_STEM = 70;

const withoutMoves = (file: PuzzleFile | null) =>
  canonical(file && asShown({ ...file, position: unplayed(file.position) }));

/** Sets a kept puzzle's game to these moves and crosses, unless it has them all. Its last position stays one undo away. */
async function playOn(game: OwnGame, position: Position): Promise<void> {
  await game.recall();
  const kept = game.puzzle();
  if (!kept) return;
  const [moves, crosses] = [position.moves, fittingCrosses(position)];
  const hasAll =
    without(moves, kept.position.moves).length === 0 &&
    crosses.every((cell) => hasCell(kept.position.crosses ?? [], cell));
  if (hasAll) return;
  // Until they are played on, the moves that it was kept with are in no save.
  game.setGame(kept);
  game.setGame({ ...kept, position: { ...kept.position, moves, crosses } });
}

/** Adds a puzzle to the player's own, unless it is among them. Returns its id there. */
export async function keep(file: PuzzleFile, keepers: Keepers): Promise<string> {
  const { own } = keepers;
  const whole = finished(file) ?? file;
  const wanted = withoutMoves(whole);
  const twin = own.all().find((each) => withoutMoves(finished(each.file)) === wanted);
  if (!twin) return own.add(file);
  await playOn(new OwnGame(twin.id, keepers), whole.position);
  return twin.id;
}

/** Adds a puzzle to the player's own in any case, with a number if its title is taken. Returns its id. */
export function addCopy(file: PuzzleFile, own: OwnPuzzles): string {
  const taken = new Set(own.all().map((each) => titleOfFile(each.file)));
  if (!taken.has(titleOfFile(file))) return own.add(file);
  const stem = titleOfFile(file)
    .replace(/ \(\d+\)$/, "")
    .slice(0, LONGEST_STEM);
  let number = 2;
  while (taken.has(`${stem} (${number})`)) number += 1;
  return own.add({ ...file, title: `${stem} (${number})` });
}
