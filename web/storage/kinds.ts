/** Every kind of stored value. `docs/storage.md` describes their formats. */
import { CLIMBS } from "./climbs";
import { DISCARDED_CODE, EARLIER_CODE, EXERCISE, PROGRAM } from "./code";
import { DAILY } from "./dailyResults";
import { ENDLESS } from "./endlessStock";
import { FIRST_OPENED } from "./firstOpened";
import type { Kind } from "./kind";
import { OWN_VERSIONS } from "./ownPuzzles";
import { PIECE_COLOURS } from "./pieceColours";
import { SOLVED } from "./progress";
import { PUT_AWAY } from "./putAway";
import { RIVAL, SENDER } from "./rivals";
import { GAME } from "./saves";
import { CALENDAR_EDITION, LANGUAGE, SETTINGS } from "./settings";
import { TIME } from "./times";
import { VISITS } from "./visits";

export const KINDS: Kind<unknown>[] = [
  GAME,
  VISITS,
  FIRST_OPENED,
  ...OWN_VERSIONS,
  SOLVED,
  TIME,
  DAILY,
  RIVAL,
  SENDER,
  ENDLESS,
  CLIMBS,
  PUT_AWAY,
  SETTINGS,
  LANGUAGE,
  CALENDAR_EDITION,
  PIECE_COLOURS,
  EXERCISE,
  PROGRAM,
  DISCARDED_CODE,
  EARLIER_CODE,
];
