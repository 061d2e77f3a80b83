import { expect, test } from "vitest";
import { type Played, pageOn } from "../../app/page.test-helper";
import { allPuzzles } from "../../catalog/catalog";
import { hasCell } from "../../core/cells";
import { cellsOf } from "../../core/moves";
import type { PieceMove, TilesPuzzle } from "../../generated/messages";
import { isMode } from "../../play/route";
import { readBackup } from "../../storage/backup";
import { backupOf, fakeStorage } from "../../storage/fakeStorage.test-helper";
import { listUnderway } from "../../storage/underway";

const TRAY = "#/climb/twelve-pieces";

/** The first missing piece, over the whole gap. That wins a first step. */
function fillGap({ game }: Played) {
  const { board, pieces } = game.puzzle as TilesPuzzle;
  const given = game.given as PieceMove[];
  const piece = pieces.find(({ name }) => given.every((move) => move.piece !== name))?.name ?? "";
  const cells = board.filter((cell) => !hasCell(given.flatMap(cellsOf), cell));
  game.play({ add: [{ piece, cells }] });
}

const toys = allPuzzles().flatMap(({ toy, card }) => (toy ? card : []));

test.each(toys)(
  "%s leads to a step with one piece missing, and a win to the next",
  async (card) => {
    const page = pageOn();
    const toy = await page.play(`#/play/${card}`);
    toy.mode.remarks?.(toy).tool?.run();
    const first = await page.play(location.hash);
    fillGap(first);
    expect(first.game.solved.value).toBe(true);
    expect(first.goOn()).toBe(`#/climb/${card}/2`);
    expect((await page.modeAt(`#/climb/${card}`)).address).toBe(`#/climb/${card}/2`);
  },
);

test("a step that gets no move is remembered, for its own board, and in a backup", async () => {
  const [store, other] = [fakeStorage().tab(), fakeStorage().tab()];
  (await pageOn(store).play(`${TRAY}/4`)).leave();
  (await pageOn(other).play(`${TRAY}/2`)).leave();
  await readBackup(other, await backupOf(store));
  const page = pageOn(other);
  expect((await page.modeAt(TRAY)).address).toBe(`${TRAY}/4`);
  expect((await page.modeAt("#/climb/bead-pyramid")).address).toBe("#/climb/bead-pyramid/1");
});

test("a won step stays won after a reload, and starts afresh when it is chosen again", async () => {
  const page = pageOn();
  async function isWon(step: number) {
    const { game, leave } = await page.play(`${TRAY}/${step}`);
    leave();
    return game.solved.value;
  }
  const first = await page.play(`${TRAY}/1`);
  fillGap(first);
  first.leave();
  expect([await isWon(1), await isWon(2), await isWon(1)]).toEqual([true, false, false]);
  expect([...page.progress.solved.value]).toEqual(["climb/twelve-pieces/1"]);
});

test("an unfinished step is under Go on with, and looking at it there moves nobody", async () => {
  const page = pageOn();
  const third = await page.play(`${TRAY}/3`);
  fillGap(third);
  third.leave();
  (await page.play(`${TRAY}/5`)).leave();
  const [{ address }] = listUnderway(page.store, () => true);
  expect((await page.modeAt(address)).facts).toEqual({ place: "Step 3" });
  expect((await page.modeAt(TRAY)).address).toBe(`${TRAY}/5`);
});

test("the top leads to the toy", async () => {
  expect((await pageOn().play(`${TRAY}/11`)).goOn()).toBe("#/play/twelve-pieces");
});

test.each(["twelve-pieces/0", "twelve-pieces/12", "nauck/1", "calendar-01-08/1", "nothing"])(
  "%s is no step",
  async (path) => expect(isMode(await pageOn().open(`#/climb/${path}`))).toBe(false),
);
