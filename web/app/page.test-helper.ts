/** The page without its drawing: real routes, modes and packs, on a fake window and fake time. */
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
// It comes first, so that the solver's client gets the scripted worker.
import "../solver/worker.test-helper";
import type { Game } from "../core/game";
import { range } from "../core/lists";
import type { Move, QueensPuzzle } from "../generated/messages";
import { startServices } from "../parts/services";
import { followTheDate } from "../parts/today";
import type { Mode } from "../play/mode";
import { startRound } from "../play/round";
import { isMode } from "../play/route";
import { fakeStorage } from "../storage/fakeStorage.test-helper";
import type { Store } from "../storage/store";
import { openAddress } from "./routes";

/** A Monday, so the dailies are easy. */
export const TODAY = "2027-01-04";

let events: EventTarget;
const leaves = new Set<() => void>();

export const send = (type: string) => events.dispatchEvent(new Event(type));

export const wait = (seconds: number) => vi.advanceTimersByTime(1000 * seconds);

export function setTime(time: string): void {
  vi.setSystemTime(new Date(time));
  send("pageshow");
}

export function setInView(isInView: boolean): void {
  Object.assign(document, { hidden: !isInView });
  send("visibilitychange");
}

beforeEach(() => {
  events = new EventTarget();
  const go = (hash: string) => Object.assign(location, { hash });
  vi.stubGlobal("location", { hash: "", assign: go, replace: go });
  vi.stubGlobal("history", {
    replaceState: (_: unknown, __: string, hash = location.hash) => go(hash),
  });
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal(
    "fetch",
    async (path: string) =>
      new Response(readFileSync(new URL(`../../static/${path}`, import.meta.url))),
  );
  Object.assign(document, { hidden: false, querySelector: () => null });
  followTheDate();
  setTime(`${TODAY}T12:00`);
});

afterEach(() => {
  for (const leave of leaves) leave();
});

/** The rest of an answer, for a board with one queen in each row. */
export function answerOf({ rules, puzzle, given }: Game): Move[] {
  const lines = range((puzzle as QueensPuzzle).size);
  const rows = lines.filter((row) => !given.some((move) => "cell" in move && move.cell[0] === row));
  function extend(moves: Move[]): Move[] | undefined {
    if (rules.clashes(puzzle, [...given, ...moves]).length > 0) return undefined;
    if (moves.length === rows.length) return moves;
    for (const column of lines) {
      const whole = extend([...moves, { cell: [rows[moves.length], column] }]);
      if (whole) return whole;
    }
  }
  return extend([]) ?? [];
}

/** One tab. Its solver answers nothing until a test boots it. */
export function pageOn(store: Store = fakeStorage().tab()) {
  const services = startServices(store);

  /** Goes on to other addresses, as the page does. */
  async function open(address: string) {
    location.hash = address;
    const opened = await openAddress(address, services);
    return typeof opened === "string" ? open(opened) : opened;
  }

  async function modeAt(address: string): Promise<Mode> {
    const opened = await open(address);
    if (!isMode(opened)) throw new Error(`${address} opens no game`);
    return opened;
  }

  async function play(address: string) {
    const round = startRound(await modeAt(address), services);
    const { game, mode } = round;
    const stop = round.follow();
    const leave = () => void (leaves.delete(leave) && stop());
    leaves.add(leave);
    return {
      ...round,
      leave,
      place: (...cell: number[]) => game.play({ add: [{ cell }] }),
      /** Thinks for so many seconds before each move. By default, the moves win. */
      playOn(seconds: number, moves = answerOf(game).slice(game.moves.value.length)) {
        for (const move of moves) {
          wait(seconds);
          game.play({ add: [move] });
        }
      },
      /** Presses the button that follows a win, and gives the address that it leads to. */
      goOn(): string {
        mode.onward(round).run();
        return location.hash;
      },
    };
  }

  return { ...services, open, modeAt, play };
}

export type Played = Awaited<ReturnType<ReturnType<typeof pageOn>["play"]>>;
