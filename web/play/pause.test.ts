import { expect, test } from "vitest";
import { pageOn, wait } from "../app/page.test-helper";
import { countDialog } from "../ui/openDialogs";

test.each(["#/daily/regions", "#/endless/regions/easy", "#/play/queens-6"])(
  "at %s, the clock stands and the board is covered until the last dialog has closed",
  async (address) => {
    const { mode, isCovered } = await pageOn().play(address);
    wait(2);
    for (const close of [countDialog(), countDialog()]) {
      wait(60);
      expect(isCovered.value).toBe(true);
      close();
    }
    wait(3);
    expect([mode.scorecard?.seconds(), isCovered.value]).toEqual([5, false]);
  },
);

test("a won board stays in sight behind a dialog", async () => {
  const { playOn, isCovered } = await pageOn().play("#/daily/regions");
  playOn(1);
  const close = countDialog();
  expect(isCovered.value).toBe(false);
  close();
});
