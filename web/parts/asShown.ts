import { familyOf } from "../families";
import type { PuzzleFile } from "../generated/messages";

/** The file in the colours that its owner sees, which otherwise only this browser knows. */
export function asShown(file: PuzzleFile): PuzzleFile {
  const { position } = file;
  const puzzle = familyOf(position.puzzle).art.withChosenColours?.(position.puzzle);
  return puzzle ? { ...file, position: { ...position, puzzle } } : file;
}
