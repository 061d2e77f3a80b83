/** What the home screen can tell about a saved game. */
import { localDay } from "../../catalog/daily";
import { ownLabel } from "../../parts/fileStart";
import type { Services } from "../../parts/services";
import { isMode, type OpenAddress } from "../../play/route";
import type { Save } from "../../storage/saves";
import { type Listed, listUnderway } from "../../storage/underway";

export function unfinishedGames({ store, own }: Services, today: string): Listed[] {
  return listUnderway(store, (name) => {
    const [mode, id] = name.split("/");
    // Today's puzzles have cards of their own.
    if (mode !== "own") return !name.startsWith(`daily/${today}/`);
    // A game from before an edit is not the one that its address opens.
    const file = own.find(id);
    return file !== null && ownLabel(id, file).saveName === name;
  });
}

/** Its mode knows best: the saved title may be in another language, or may have been edited since. */
export async function describe(save: Save, openAddress: OpenAddress) {
  const opened = await openAddress(save.address).catch(() => null);
  const mode = opened && isMode(opened) ? opened : undefined;
  const { title, start } = mode ?? save;
  return { title, start, day: localDay(save.changed), ...mode?.facts };
}
