/** All the pictures of one board share one saved game. */
import { shapeKey } from "../../core/cells";
import { areSameMoves } from "../../core/moves";
import { unplayed } from "../../core/position";
import { newGame } from "../../families";
import type { PuzzleFile } from "../../generated/messages";
import { pictureLabel, startOf } from "../../parts/fileStart";
import type { Saves } from "../../storage/saves";

async function resumed(file: PuzzleFile, path: string, saves: Saves) {
  const { moves, crosses = [] } = startOf(file);
  const game = newGame(unplayed(file.position));
  const label = pictureLabel(path, file);
  await saves.recall(label.saveName);
  const autosave = saves.resume(game, label);
  const differs =
    !areSameMoves(moves, game.moves.value) || shapeKey(crosses) !== shapeKey(game.crosses.value);
  return { game, autosave, marks: { moves, crosses }, differs };
}

/** Whether the board has a saved game, with other marks than the picture's. */
export async function replacesGame(file: PuzzleFile, saves: Saves): Promise<boolean> {
  const { game, differs } = await resumed(file, "", saves);
  return differs && game.canRestart.value;
}

/** Sets the board's game to the picture's marks. Its last position stays one undo away. */
export async function startGame(file: PuzzleFile, path: string, saves: Saves): Promise<void> {
  const { game, autosave, marks, differs } = await resumed(file, path, saves);
  if (!differs) return;
  const stop = autosave.follow();
  game.startFrom(marks);
  stop();
}
