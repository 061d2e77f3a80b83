import type { PuzzleFile } from "../generated/messages";

/** The puzzles that the player has made or brought. */
export class OwnPuzzles {
  private readonly files = new Map<string, PuzzleFile>();

  add(file: PuzzleFile): string {
    const id = Math.random().toString(36).slice(2, 10);
    this.files.set(id, file);
    return id;
  }

  find(id: string): PuzzleFile | null {
    return this.files.get(id) ?? null;
  }
}
