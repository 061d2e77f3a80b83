import { cellKey } from "../../core/cells";
import type { Cell } from "../../generated/messages";
import type { Gap } from "./spelling";

// A pause is so many times the player's usual wait, and no shorter than this.
const PAUSE = { times: 2, milliseconds: 400 };

/** The waits between the gestures that paint. Times are in milliseconds. */
export class Rhythm {
  /** By the cell on which a gesture ended. It is 0 until the next one begins. */
  private readonly waits = new Map<string, number>();
  private last: { cell: Cell; time: number } | null = null;

  begin(time: number): void {
    if (this.last) this.waits.set(cellKey(this.last.cell), time - this.last.time);
    this.last = null;
  }

  passOver(cell: Cell): void {
    this.waits.delete(cellKey(cell));
  }

  end(cell: Cell, time: number): void {
    this.waits.set(cellKey(cell), 0);
    this.last = { cell, time };
  }

  gaps(): (cell: Cell) => Gap {
    const waits = [...this.waits.values()].filter(Boolean).sort((a, b) => a - b);
    const usual = waits[Math.floor((waits.length - 1) / 2)] ?? 0;
    const pause = Math.max(PAUSE.milliseconds, PAUSE.times * usual);
    return (cell) => {
      const wait = this.waits.get(cellKey(cell));
      return wait === undefined ? "none" : wait > pause ? "pause" : "short";
    };
  }
}
