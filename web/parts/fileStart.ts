/** How a puzzle from outside the catalogue starts, and where its game is saved. */
import type { Position, PuzzleFile } from "../generated/messages";
import { fittingCrosses } from "../storage/fitting";
import { hashOf } from "../storage/identity";
import type { Label } from "../storage/saves";
import { ownLink, pictureLink } from "./links";
import { titleOfFile } from "./titles";

export const startOf = ({ position }: PuzzleFile): Position => ({
  ...position,
  crosses: fittingCrosses(position),
});

/** Editing one's own puzzle makes it another game. */
export const ownLabel = (id: string, file: PuzzleFile): Label => ({
  saveName: `own/${id}/${hashOf(file.position)}`,
  title: titleOfFile(file),
  address: ownLink(id),
});

/** All the pictures of one board share one game. */
export const pictureLabel = (path: string, file: PuzzleFile): Label => ({
  saveName: `picture/${hashOf(file.position)}`,
  title: titleOfFile(file),
  address: pictureLink(path),
});
