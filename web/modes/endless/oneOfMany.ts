import { unplayed } from "../../core/position";
import type { Level, Position } from "../../generated/messages";
import { aboutLevel } from "../../parts/titles";
import type { Mode } from "../../play/mode";
import { nextPuzzle } from "../../play/next";
import { text } from "../../text";

/** What an endless puzzle and a generated one have in common. */
export const oneOfMany = (start: Position, level: Level, nextLink: () => string) =>
  ({
    start: unplayed(start),
    about: aboutLevel(start.puzzle, level),
    facts: { level },
    isPuzzleSaved: true,
    settingsScope: "generated",
    timer: { shownBy: "endless.timer" },
    tools: () => [{ ...nextPuzzle(nextLink), label: text.maker.start, icon: "dice" }],
    remarks: ({ game }) => (game.solved.value ? { idle: text.maker.onlyAnswer } : {}),
    onward: () => nextPuzzle(nextLink),
  }) satisfies Partial<Mode>;
