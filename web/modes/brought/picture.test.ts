import { expect, test } from "vitest";
import { pageOn, setTime, TODAY } from "../../app/page.test-helper";
import { findPuzzle } from "../../catalog/catalog";
import { pictureLink } from "../../parts/links";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { FIRST_OPENED } from "../../storage/firstOpened";
import { encodeLink } from "../../storage/links";

async function addressOf(name: string) {
  const position = { puzzle: findPuzzle(name).puzzle, given: [], moves: [] };
  return pictureLink(await encodeLink({ title: "", about: "", position }));
}

const plain = (title: string) => title.replace(/\s/g, " ");

test.each([false, true])(
  "pictures' games have names that differ and last (old saves: %s)",
  async (isOld) => {
    const { play, modeAt, store } = pageOn(fakeStorage().tab());
    const addresses = [await addressOf("regions-6"), await addressOf("queens-6")];
    async function playAt(time: string, address: string, ...cell: number[]) {
      setTime(time);
      const { place, leave } = await play(address);
      place(...cell);
      leave();
    }
    await playAt(`${TODAY}T09:05`, addresses[0], 0, 0);
    await playAt(`${TODAY}T14:30`, addresses[1], 0, 0);
    if (isOld) for (const key of store.keys(FIRST_OPENED.key)) store.remove(key);
    await playAt("2027-01-06T10:00", addresses[0], 2, 1);
    const modes = await Promise.all(addresses.map(modeAt));
    expect(modes.map(({ title }) => plain(title))).toEqual([
      "Picture, Jan 4, 9:05 AM",
      "Picture, Jan 4, 2:30 PM",
    ]);
  },
);
