/** A puzzle from outside: from a link, from a picture, or one of the player's own. */
import { effect, untracked } from "@preact/signals";
import { digest } from "../../core/digest";
import type { PuzzleFile } from "../../generated/messages";
import { ownLabel, pictureLabel, startOf } from "../../parts/fileStart";
import { packedLink } from "../../parts/links";
import { BrokenLink, Missing } from "../../parts/Missing";
import { OwnGame } from "../../parts/ownGame";
import type { Services } from "../../parts/services";
import { titleOfFile } from "../../parts/titles";
import type { Mode } from "../../play/mode";
import { nextInCollection } from "../../play/next";
import type { Open, Opened } from "../../play/route";
import { FIRST_OPENED } from "../../storage/firstOpened";
import { canonical, ownMark } from "../../storage/identity";
import { decodeLink } from "../../storage/links";
import { fitsOnPage } from "../../storage/puzzleFile";
import type { Label } from "../../storage/saves";
import { text } from "../../text";
import { asToy } from "../../toys/asToy";
import { reopen } from "../../ui/back";

function broughtMode(file: PuzzleFile, own: Label & Partial<Mode>): Mode {
  const mode: Mode = {
    start: startOf(file),
    about: file.about,
    settingsScope: "catalog",
    onward: (round) => nextInCollection(round),
    ...own,
  };
  // Any tiling may be someone's toy.
  return file.position.puzzle.kind === "tiles" ? asToy(mode) : mode;
}

async function openOwn(id: string, services: Services): Promise<Opened> {
  const { own, progress } = services;
  const game = new OwnGame(id, services);
  await game.recall();
  const [stored, file] = [canonical(own.find(id)), game.puzzle()];
  if (!file || !fitsOnPage(file)) return <Missing {...text.notKept} />;
  return broughtMode(file, {
    ...ownLabel(id, file),
    ownId: id,
    onWin: () => progress.markSolved(ownMark(file.position)),
    // Another tab may edit it.
    follow: () => effect(() => void (canonical(own.find(id)) === stored || untracked(reopen))),
  });
}

/** A picture has no title, so its game is named after the moment when it was first opened. */
async function openPicture(path: string, file: PuzzleFile, { saves, store }: Services) {
  const label = pictureLabel(path, file);
  await saves.recall(label.saveName);
  const noted = store.slot(FIRST_OPENED, label.saveName);
  // Earlier releases noted only the last move.
  const time = noted.read() ?? saves.of(label.saveName)?.changed ?? Date.now();
  return broughtMode(file, {
    ...label,
    title: text.own.picture(time),
    settingsScope: "picture",
    isBrought: true,
    follow() {
      noted.update((first) => first ?? time);
      return () => {};
    },
  });
}

export const open: Open = async ([source, path = ""], services) => {
  if (source === "own") return openOwn(path, services);
  const file = await decodeLink(path);
  if (typeof file === "string") return <BrokenLink fault={file} />;
  if (source === "picture") return openPicture(path, file, services);
  return broughtMode(file, {
    saveName: `link/${digest(path.replace(/\/$/, ""))}`,
    title: titleOfFile(file),
    address: packedLink(path),
    isBrought: true,
  });
};
