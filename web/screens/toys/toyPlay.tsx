/** What the play screen adds for a real toy: its set-up, its other boards, and the lock. */

import { useLayoutEffect } from "preact/hooks";
import type { Mark } from "../../board/Marks";
import type { Challenge } from "../../catalog/challenge";
import { boardsOf, CALENDARS } from "../../catalog/toys";
import { ROWS } from "../../catalog/variants";
import type { Game } from "../../core/game";
import { cellsOf } from "../../core/moves";
import { describeMove } from "../../families";
import type { CatalogId, Cell, PieceMove, TilesPuzzle } from "../../generated/messages";
import { text } from "../../text";
import { toys as words } from "../../text/toys";
import { Button, type ButtonProps } from "../../ui/Button";
import { switchTo } from "../../ui/back";
import { Lazy } from "../../ui/Lazy";
import { Select } from "../../ui/Select";
import { Swatched } from "../../ui/Swatched";
import { labelled } from "../cellNames";
import { playLink } from "../route";
import type { Services } from "../services";
import { CopyCheck } from "./copyCheck";
import {
  type Dial,
  dialsOf,
  optionsOf,
  type Part,
  shownAs,
  turned,
  withDateChoices,
} from "./dates";
import { followMidnight } from "./midnight";
import "./toy-play.css";

/** A board's id ends in its name, but for the trays'. */
function boardName(id: string): string {
  const names: Record<string, string> = words.boards;
  return names[id.split("-")[1]] ?? names.tray;
}

/** A linked puzzle is drawn anew for each date, which would cost its dial the focus. */
let lastTurned: Part | null = null;

function Dials({ dials, choose }: { dials: Dial[]; choose(blockers: Cell[]): void }) {
  useLayoutEffect(() => {
    if (lastTurned) document.querySelector<HTMLElement>(`.dial-${lastTurned}`)?.focus();
    lastTurned = null;
  }, [dials]);
  return dials.map((dial) => (
    <Select
      key={dial.part}
      class={`dial-${dial.part}`}
      label={words[dial.part]}
      value={dial.value}
      options={optionsOf(dial, dials)}
      show={(value) => shownAs(dial.part, value)}
      choose={(value) => {
        lastTurned = dial.part;
        choose(turned(dials, dial.part, value));
      }}
    />
  ));
}

function lockTool(game: Game, isWrong: boolean): ButtonProps | null {
  if (game.solved.value) return null;
  if (game.locked.value.length > 0)
    return { label: isWrong ? words.mend : words.unlock, icon: "unlock", run: () => game.unlock() };
  return game.canLock.value ? { label: words.lock, icon: "lock", run: () => game.lock() } : null;
}

export function toyPlay(challenge: Challenge, game: Game, services: Services, onWrong: () => void) {
  const { card, source } = challenge;
  const puzzle = withDateChoices(challenge.puzzle as TilesPuzzle);
  const check = new CopyCheck(game, services.solver, onWrong);
  const dials = dialsOf(puzzle);
  const boards = source ? [] : boardsOf(card);
  const [isRows, hasEditions] = [boards.includes(ROWS), boards === CALENDARS];
  // Only toys with a booklet of starts keep the lock in view. The rest have it in the menu.
  const hasBooklet = !puzzle.choices && (source ? puzzle.beads : !card.startsWith("pentominoes"));
  const lock = () => lockTool(game, check.suspects.value !== null);

  async function choose(blockers: Cell[]) {
    const { linkWith } = await import("./setUps");
    const link = await linkWith({ ...challenge, puzzle }, blockers);
    if (link) switchTo(link);
  }

  return {
    follow() {
      const stops = [check.follow(), hasEditions && followMidnight(challenge, game)];
      return () => {
        for (const stop of stops) if (stop) stop();
      };
    },

    /** Beside the title. */
    picker(setUp: () => void) {
      if (dials.length > 0) return <Dials dials={dials} choose={choose} />;
      if (isRows || puzzle.choices) {
        const label = isRows ? words.pieces : words.blockers;
        return <Button label={label} icon="dice" look="primary" run={setUp} />;
      }
      return (
        boards.length > 1 && (
          <Select
            class="toy-boards"
            label={words.board}
            value={card as CatalogId}
            options={boards}
            show={boardName}
            choose={(id) => switchTo(playLink(id))}
          />
        )
      );
    },

    menu(setUp: () => void): ButtonProps[] {
      const edition: ButtonProps = { label: words.edition, icon: "calendar", run: setUp };
      const idle: ButtonProps = { label: words.lock, icon: "lock", disabled: true, run() {} };
      return [...(hasEditions ? [edition] : []), ...(hasBooklet ? [] : [lock() ?? idle])];
    },

    dialog: (onClose: () => void) => (
      <Lazy load={() => import("./SetUp")}>
        {({ SetUp }) => (
          <SetUp challenge={challenge} services={services} choose={choose} onClose={onClose} />
        )}
      </Lazy>
    ),

    /** Beside the note. */
    offer: () => (hasBooklet || check.suspects.value ? lock() : null),

    warning() {
      const suspects = check.suspects.value;
      if (!suspects) return null;
      const names = (suspects as PieceMove[]).map(({ piece }) =>
        labelled(puzzle, { kind: "piece", name: piece }),
      );
      const likeliest = names.length > 0 ? [words.likeliest(names)] : [];
      return (
        <p class="miscopied">
          <Swatched>{text.spoken.sentences([words.miscopied, ...likeliest])}</Swatched>{" "}
          <span class="spoken">
            {suspects.map((move) => describeMove(puzzle, move)).join("; ")}
          </span>
        </p>
      );
    },

    marks: (): Mark[] =>
      (check.suspects.value ?? []).map((move) => ({ kind: "take-back", cells: cellsOf(move) })),
  };
}

export type ToyPlay = ReturnType<typeof toyPlay>;
