/** A puzzle from outside: from a link, from a picture, or one of the player's own. */
import { effect, untracked } from "@preact/signals";
import { digest } from "../../core/digest";
import { BLANK_SNAPSHOT, type Snapshot, unpackHistory } from "../../core/history";
import type { PuzzleFile } from "../../generated/messages";
import { ownLabel, pictureLabel, startOf } from "../../parts/fileStart";
import { packedLink } from "../../parts/links";
import { BrokenLink, Missing } from "../../parts/Missing";
import type { Services } from "../../parts/services";
import { titleOfFile } from "../../parts/titles";
import type { Mode } from "../../play/mode";
import { nextInCollection } from "../../play/next";
import type { Open, Opened } from "../../play/route";
import { fittingMoves } from "../../storage/fitting";
import { canonical, ownMark } from "../../storage/identity";
import { decodeLink } from "../../storage/links";
import { fitsOnPage } from "../../storage/puzzleFile";
import type { Label, Saves } from "../../storage/saves";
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

/** What was last played on any form of an own puzzle, which carries over to its next form. */
function lastSnapshot(id: string, saves: Saves): Snapshot | undefined {
  const games = saves.names(`own/${id}/`).flatMap((name) => saves.of(name) ?? []);
  const [last] = games.sort((a, b) => b.changed - a.changed);
  return last && (last.underway ? unpackHistory(last).snapshots[last.at] : BLANK_SNAPSHOT);
}

async function openOwn(id: string, { own, saves, progress }: Services): Promise<Opened> {
  await saves.recall(`own/${id}`);
  const file = own.find(id);
  if (!file || !fitsOnPage(file)) return <Missing {...text.notKept} />;
  const played = lastSnapshot(id, saves);
  const position = { ...file.position, ...played };
  const moves = played ? fittingMoves(position) : position.moves;
  return broughtMode(
    { ...file, position: { ...position, moves } },
    {
      ...ownLabel(id, file),
      ownId: id,
      onWin: () => progress.markSolved(ownMark(file.position)),
      // Another tab may edit it.
      follow: () =>
        effect(() => void (canonical(own.find(id)) === canonical(file) || untracked(reopen))),
    },
  );
}

export const open: Open = async ([source, path = ""], services) => {
  if (source === "own") return openOwn(path, services);
  const file = await decodeLink(path);
  if (typeof file === "string") return <BrokenLink fault={file} />;
  if (source === "picture")
    return broughtMode(file, {
      ...pictureLabel(path, file),
      settingsScope: "picture",
      isBrought: true,
    });
  return broughtMode(file, {
    saveName: `link/${digest(path.replace(/\/$/, ""))}`,
    title: titleOfFile(file),
    address: packedLink(path),
    isBrought: true,
  });
};
