import { expect, test, vi } from "vitest";
import { positionOf } from "../../families";
import type { Pack } from "../../parts/bank";
import { booted } from "../../solver/worker.test-helper";
import { readBackup } from "../../storage/backup";
import { EndlessStock } from "../../storage/endlessStock";
import { backupOf, fakeStorage } from "../../storage/fakeStorage.test-helper";
import { hashOf } from "../../storage/identity";
import { decodeLink } from "../../storage/links";
import { GAME, Saves } from "../../storage/saves";
import { deal, restock } from "./deal";

const endless = { series: "tiles", level: "hard" } as const;
const pack: Pack = new Map([
  ["easy/1", { level: "easy", start: () => positionOf("tiles:a") }],
  ["hard/1", { level: "hard", start: () => positionOf("tiles:aa") }],
  ["hard/2", { level: "hard", start: () => positionOf("tiles:aaa") }],
]);

function player(store = fakeStorage().tab()) {
  const stock = new EndlessStock(store);
  /** The size of the next board. */
  async function next(): Promise<number | null> {
    const packed = await deal(endless, pack, stock, new Saves(store));
    return packed === null ? null : Object(await decodeLink(packed)).position.puzzle.board.length;
  }
  const play = (code: string) => store.set(`${GAME.key}endless/${hashOf(positionOf(code))}`, "{}");
  return { store, stock, next, play };
}

test("the bank is dealt in order, and only a puzzle that was passed over comes again", async () => {
  const { next, play, stock } = player();
  expect([await next(), await next()]).toEqual([2, 3]);
  play("tiles:aa");
  expect(await next()).toBe(3);
  play("tiles:aaa");
  expect(await next()).toBeNull();
  expect([stock.levelOf("tiles"), stock.levelOf("edges")]).toEqual(["hard", "easy"]);
});

test("puzzles are made while the bank runs low, and are dealt after it", async () => {
  const { next, stock } = player();
  const { solver, worker } = await booted();
  restock(endless, Promise.resolve(pack), stock, solver);
  await vi.advanceTimersByTimeAsync(0);
  expect(worker.requests).toMatchObject([{ type: "generate", level: "hard" }]);
  worker.finish("generate", { progress: 1, position: positionOf("tiles:aaaa") });
  await vi.waitFor(() => expect(stock.of(endless).spares).toHaveLength(1));
  expect(worker.requests).toEqual([]);
  expect([await next(), await next(), await next()]).toEqual([2, 3, 4]);
});

test("version 1 is read, and a backup brings the further count", async () => {
  const frozen = '{"tiles/hard":{"dealt":1,"spares":[],"opened":1798330000000}}';
  const { store, next } = player();
  new EndlessStock(store).note(endless, () => ({ opened: 1 }));
  await readBackup(store, await backupOf(fakeStorage({ "promising.endless.v1": frozen }).tab()));
  expect(await next()).toBe(3);
});
