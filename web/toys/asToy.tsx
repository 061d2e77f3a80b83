/** What a real toy adds to its mode: its set-up, its other boards, the lock, and the way to its climb. */

import { boardsOf, type CatalogPuzzle } from "../catalog/catalog";
import { withDateRestored } from "../catalog/oldCalendar";
import type { Game } from "../core/game";
import { cellsOf } from "../core/moves";
import { stopAll } from "../core/stopAll";
import { describeMove } from "../families";
import type { Cell, Move, PieceMove, TilesPuzzle } from "../generated/messages";
import { labelled } from "../parts/cellNames";
import { climbLink, playLink } from "../parts/links";
import { followMidnight } from "../play/midnight";
import type { Mode, Panel, Remarks, Round } from "../play/mode";
import { placeOn } from "../storage/climbs";
import { text, toys as words } from "../text";
import { Button, type ButtonProps } from "../ui/Button";
import { goTo, switchTo } from "../ui/back";
import { Select } from "../ui/Select";
import { Swatched } from "../ui/Swatched";
import { Blockers } from "./Blockers";
import { CopyCheck } from "./copyCheck";
import { DateDialog, DatePicker } from "./Dials";
import { dialsOf } from "./dates";
import { Editions } from "./Editions";
import { hasEditions } from "./edition";
import { Rows } from "./Rows";
import { isSetUpDue, linkWith } from "./setUps";
import styles from "./toys.module.css";

function Boards({ entry }: { entry: CatalogPuzzle }) {
  const names: Record<string, string> = words.boards;
  const boards = new Map(boardsOf(entry).map(({ id, toy }) => [id, names[`${toy?.board}`]]));
  return (
    boards.size > 1 && (
      <Select
        label={words.board}
        value={entry.card}
        options={[...boards.keys()]}
        show={(id) => boards.get(id) ?? id}
        choose={(id) => switchTo(playLink(id))}
      />
    )
  );
}

function lockTool(game: Game, isWrong: boolean): ButtonProps | null {
  // Pieces that may have been misread are not locked before the player has answered.
  if (game.solved.value || game.refusal.value === "paint_which") return null;
  if (game.locked.value.length > 0)
    return { label: isWrong ? words.mend : words.unlock, icon: "unlock", run: () => game.unlock() };
  return game.canLock.value ? { label: words.lock, icon: "lock", run: () => game.lock() } : null;
}

function climbTool({ services: { store } }: Round, { card }: CatalogPuzzle): ButtonProps {
  const label = words.climb[placeOn(store, card) ? "resume" : "enter"];
  return { label, icon: "ladder", run: () => goTo(climbLink(card)) };
}

/** With nothing to lock, the way to the climb takes the lock's place beside the board. */
const isAtRest = ({ game }: Round) => !game.isBegun.value || game.solved.value;

function miscopied(puzzle: TilesPuzzle, suspects: Move[]): Remarks["warning"] {
  const names = (suspects as PieceMove[]).map(({ piece }) =>
    labelled(puzzle, { kind: "piece", name: piece }),
  );
  const likeliest = names.length > 0 ? [words.likeliest(names)] : [];
  return {
    marks: suspects.map((move) => ({ kind: "take-back", cells: cellsOf(move) })),
    words: (
      <p class={styles.miscopied}>
        <Swatched>{text.spoken.sentences([words.miscopied, ...likeliest])}</Swatched>{" "}
        <span class="spoken">{suspects.map((move) => describeMove(puzzle, move)).join("; ")}</span>
      </p>
    ),
  };
}

/** With no `entry`, the puzzle comes from outside the catalogue. */
export function asToy(mode: Mode, entry?: CatalogPuzzle): Mode {
  const puzzle = withDateRestored(mode.start.puzzle as TilesPuzzle);
  const check = new CopyCheck();
  const dials = dialsOf(puzzle);
  const isCalendar = entry && hasEditions(entry);
  const isOfPieces = entry?.toy?.set_up === "pieces";
  const hasSetUp = isOfPieces || !!puzzle.choices;
  // Only toys with a booklet of starts keep the lock in view. The rest have it in the menu.
  const hasBooklet = entry ? entry.toy?.booklet : puzzle.beads && !puzzle.choices;
  const lock = ({ game }: Round) => lockTool(game, check.suspects(game) !== null);

  async function choose(blockers: Cell[]) {
    const link = await linkWith(
      { ...mode, start: { ...mode.start, puzzle } },
      blockers,
      entry?.card,
    );
    if (link) switchTo(link);
  }

  /** A toy that is fresh from the shelf has a sample set-up, which is not the player's. */
  const setUp =
    (isBlank: boolean): Panel =>
    ({ round, onClose }) => {
      const { services } = round;
      if (isCalendar)
        return <Editions toy={entry} isInPlay store={services.store} onClose={onClose} />;
      // Unasked, the dialog covers the way to the climb.
      const climb = isBlank && entry && <Button {...climbTool(round, entry)} once />;
      const shared = { isBlank, onClose, children: climb };
      if (isOfPieces) return <Rows entry={entry} solver={services.solver} {...shared} />;
      return <Blockers puzzle={puzzle} choose={choose} {...shared} />;
    };
  const SetUp = setUp(false);
  const SetDate: Panel = ({ onClose }) => (
    <DateDialog puzzle={puzzle} choose={choose} onClose={onClose} />
  );

  return {
    ...mode,
    follow(round) {
      if (entry && isSetUpDue(entry)) round.open(setUp(true));
      return stopAll(
        mode.follow?.(round),
        check.follow(round.game, round.services.solver, () => round.coach.check()),
        isCalendar && followMidnight(round, playLink(entry.card)),
      );
    },
    variants: () => !hasSetUp && entry && <Boards entry={entry} />,
    picker(round) {
      if (dials.length > 0)
        return <DatePicker puzzle={puzzle} choose={choose} open={() => round.open(SetDate)} />;
      if (!hasSetUp) return null;
      const label = isOfPieces ? words.pieces : words.blockers;
      return <Button label={label} icon="dice" look="primary" run={() => round.open(SetUp)} />;
    },
    tools(round) {
      const edition: ButtonProps = {
        label: words.edition,
        icon: "calendar",
        run: () => round.open(SetUp),
      };
      const idle: ButtonProps = { label: words.lock, icon: "lock", disabled: true, run() {} };
      return [
        ...(mode.tools?.(round) ?? []),
        ...(entry && !isAtRest(round) ? [climbTool(round, entry)] : []),
        ...(isCalendar ? [edition] : []),
        ...(hasBooklet ? [] : [lock(round) ?? idle]),
      ];
    },
    remarks(round) {
      const suspects = check.suspects(round.game);
      const inView = hasBooklet || suspects ? lock(round) : null;
      return {
        ...mode.remarks?.(round),
        tool: entry && isAtRest(round) ? climbTool(round, entry) : inView,
        warning: suspects && miscopied(puzzle, suspects),
      };
    },
  };
}
