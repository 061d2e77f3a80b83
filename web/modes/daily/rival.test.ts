import { expect, test } from "vitest";
import { pageOn, setTime, TODAY } from "../../app/page.test-helper";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { Rivals } from "../../storage/rivals";
import { times } from "../../text";
import { readResults, writeResults } from "./resultLink";
import { sayOutcome } from "./rival";
import { shareText } from "./shareText";

// Never change it: players have sent such links.
const FROZEN = "beat/1/k3f9a.regions-26-0-0.stars-95-1-3.1l4uk12/";
const PLAIN = { seconds: 26, hints: 0, checked: false, helped: false };
const SENT = {
  mark: "k3f9a",
  scores: { regions: PLAIN, stars: { seconds: 95, hints: 1, checked: true, helped: true } },
};
const QUEENS = { name: "regions", day: TODAY } as const;
const DATED = `#/daily/regions/${TODAY}`;

type Page = ReturnType<typeof pageOn>;

const rivalOn = ({ store }: Page) => new Rivals(store).of(QUEENS);

async function winAndShare(page: Page, address: string, pace: number): Promise<string> {
  const round = await page.play(address);
  round.playOn(pace);
  round.leave();
  const mark = new Rivals(page.store).ownMark(TODAY);
  return shareText(QUEENS, page.dailyResults, "", mark).split("\n").at(-1) ?? "";
}

test("version 1 is read and written as it was", () => {
  expect(writeResults(TODAY, SENT)).toBe(FROZEN);
  for (const ending of [FROZEN, FROZEN.slice(0, -1), `${FROZEN}).`])
    expect(readResults(TODAY, ending)).toEqual(SENT);
});

test("a link that is cut or changed anywhere, or moved to another day, gives no result", () => {
  for (let at = 0; at < FROZEN.length - 1; at++)
    for (const ending of [FROZEN.slice(0, at), `${FROZEN.slice(0, at)}_${FROZEN.slice(at + 1)}`])
      expect(readResults(TODAY, ending), ending).toBe("damaged");
  expect(readResults(TODAY, FROZEN.replace("-26-", "-25-"))).toBe("damaged");
  expect(readResults("2027-01-03", FROZEN)).toBe("damaged");
});

test.each([
  [FROZEN.slice(0, 20), times.rival.damaged],
  ["beat/2/anything/", times.rival.newer],
])("with %s the puzzle opens, and says why it has no time to beat", async (ending, words) => {
  const page = pageOn();
  const round = await page.play(`${DATED}/${ending}`);
  expect([round.mode.remarks?.(round).idle, rivalOn(page)]).toEqual([words, null]);
});

test("the time to beat outlasts a reload and midnight, and waits at the day's other puzzles", async () => {
  const { tab } = fakeStorage();
  (await pageOn(tab()).play(`${DATED}/${FROZEN}`)).leave();
  const page = pageOn(tab());
  await page.play("#/daily/regions");
  setTime("2027-01-05T00:01");
  expect([location.hash, rivalOn(page)]).toEqual([DATED, PLAIN]);
  expect(new Rivals(page.store).of({ name: "stars", day: TODAY })).toEqual(SENT.scores.stars);
});

test("a reply opens the two results at once, even for a tie, but one's own link is no rival", async () => {
  const [sender, friend] = [pageOn(), pageOn()];
  const link = await winAndShare(sender, DATED, 3);
  const own = await sender.play(link);
  expect([own.mode.remarks?.(own).idle, rivalOn(sender)]).toEqual([times.rival.own, null]);
  own.leave();

  const reply = await winAndShare(friend, link, 3);
  expect((await sender.play(reply)).panel.value).not.toBeNull();
  expect(rivalOn(sender)?.seconds).toBe(sender.dailyResults.attempt(QUEENS).seconds);
  expect((await sender.play(reply)).panel.value).toBeNull();
});

test.each([
  [{ seconds: 20 }, {}, "You win by 0:06!"],
  [{ seconds: 20, hints: 1 }, { hints: 2 }, "You win by 0:06!"],
  [{ seconds: 20, hints: 1 }, {}, "You were 0:06 faster, but with more help."],
  [{ seconds: 20, helped: true }, { checked: true }, "You were 0:06 faster, but with more help."],
  [{ seconds: 30 }, { checked: true }, "Your friend was 0:04 faster, but with more help."],
  [{ seconds: 30, hints: 1 }, {}, "Your friend wins by 0:04."],
  [{}, {}, "The same time, to the second!"],
])("%o against %o: %s", (mine, theirs, words) => {
  expect(sayOutcome({ ...PLAIN, ...mine }, { ...PLAIN, ...theirs })).toBe(words);
});
