import { hasCell } from "../core/cells";
import { without } from "../core/moves";
import { isPlayed, unplayed } from "../core/position";
import { newGame } from "../families";
import type { PuzzleFile } from "../generated/messages";
import { finished } from "../storage/drafts";
import { fittingCrosses } from "../storage/fitting";
import { canonical } from "../storage/identity";
import { asShown } from "./asShown";
import { ownLabel, startOf } from "./fileStart";
import type { Services } from "./services";

type Keepers = Pick<Services, "own" | "saves">;

const withoutMoves = (file: PuzzleFile | null) =>
  canonical(file && asShown({ ...file, position: unplayed(file.position) }));

/** Sets a kept puzzle's game to these moves and crosses, unless it has them all. Its last position stays one undo away. */
async function playOn(id: string, kept: PuzzleFile, { position }: PuzzleFile, { saves }: Keepers) {
  await saves.recall(`own/${id}`);
  const game = newGame(startOf(kept));
  const stop = saves.resume(game, ownLabel(id, kept)).follow();
  const [moves, crosses] = [position.moves, fittingCrosses(position)];
  const hasAll =
    without(moves, game.moves.value).length === 0 &&
    crosses.every((cell) => hasCell(game.crosses.value, cell));
  if (!hasAll) game.setUp({ moves, crosses });
  stop();
}

/** Adds a puzzle to the player's own, unless it is among them. Returns its id there. */
export async function keep(file: PuzzleFile, keepers: Keepers): Promise<string> {
  const { own } = keepers;
  const whole = finished(file) ?? file;
  const wanted = withoutMoves(whole);
  const twin = own.all().find((each) => withoutMoves(finished(each.file)) === wanted);
  if (!twin) return own.add(file);
  if (isPlayed(whole.position)) {
    await playOn(twin.id, finished(twin.file) ?? twin.file, whole, keepers);
  }
  return twin.id;
}
