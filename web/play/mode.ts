import type { ReadonlySignal, Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Mark } from "../board/Marks";
import type { Game } from "../core/game";
import type { Level, Position, SeriesName } from "../generated/messages";
import type { Services } from "../parts/services";
import type { Coach } from "../solver/coach";
import type { Hinter } from "../solver/hinter";
import type { Label } from "../storage/saves";
import type { Scope, Setting } from "../storage/settings";
import type { VisitLog } from "../storage/visits";
import type { Advice } from "../table/advice";
import type { ButtonProps } from "../ui/Button";
import type { Clock } from "./clock";
import type { Scorecard } from "./scorecard";

/**
 * Why a game is being played: where it is saved, what a win records and what comes next.
 * One is made for each game that is opened.
 */
export interface Mode extends Label {
  /** With the moves and crosses that a new game begins with. */
  start: Position;
  about: string;
  /** Where known. They are for the game's card on the home screen. */
  facts?: { level?: Level; series?: SeriesName; day?: string; place?: string };
  settingsScope: Scope;
  /** Keeps the time and the help. Without one, the game is not timed. */
  scorecard?: Scorecard;
  /** For a mode that can show its clock. */
  timer?: {
    shownBy: Setting;
    /** Pause stays while the time is hidden. */
    alwaysPauses?: boolean;
    /** The time that stands, once no later go counts. */
    settled?(): number | undefined;
  };
  /** Where the puzzle is one of the player's own. */
  ownId?: string;
  /** Share offers to keep it among those. */
  isBrought?: boolean;

  /** Also called for a game that is opened already won. */
  onWin?(): void;
  /** Runs while the game is on show, until the returned function is called. */
  follow?(round: Round): () => void;

  /** In the place of the way back to the home screen. */
  back?: ButtonProps;
  subtitle?(): ComponentChildren;
  /** Beside the title: a choice among variants. */
  picker?(round: Round): ComponentChildren;
  /** A choice that is seldom made. On a phone it is under More. */
  variants?(): ComponentChildren;
  /** At the top of the menu. */
  tools?(round: Round): ButtonProps[];
  remarks?(round: Round): Remarks;
  /** Offered after a win. */
  onward(round: Round): ButtonProps;
}

/** What a mode adds to the messages beside the board. */
export interface Remarks {
  /** In the place of the rules, or after a win, of the puzzle's description. */
  idle?: string;
  /** In the place of a newcomer's first steps. */
  lesson?: string | null;
  /** Below the idle words. */
  offer?: ButtonProps;
  /** Beside any message but a hint. */
  tool?: ButtonProps | null;
  /** It matters more than a hint's first words. */
  warning?: { words: ComponentChildren; marks: Mark[] } | null;
  tutorial?: TutorialStep | null;
}

/** What a tutorial shows while no hint is open. */
export interface TutorialStep {
  advice: Advice;
  words: ComponentChildren;
  /** In the place of the verdict. */
  band?: ComponentChildren;
  /** Buttons, where a hint has its own. */
  tools?: ButtonProps[];
  /** What Hint does meanwhile, so that a tutorial needs no solver. */
  press?(): void;
  /** The same, in a word. */
  caption?: string;
}

/** A mode being played: the game, its coach and its hints, and the record kept of them. */
export interface Round {
  mode: Mode;
  services: Services;
  game: Game;
  coach: Coach;
  hinter: Hinter;
  clock: Clock;
  log: VisitLog;
  /** The one that is open over the game. */
  panel: Signal<Panel | null>;
  /** A dialog has stopped the clock, so the board must not be seen. */
  isCovered: ReadonlySignal<boolean>;
  open(panel: Panel): void;
  /** The player has been told whether their moves are right, or how many answers are left. */
  noteCheck(): void;
  /** These hints have been on show. Each is a list of what it gives away. */
  noteHints(hints: string[][]): void;
  /** Some of the answer has been on show in another way. */
  noteAnswer(): void;
  /** Runs until the returned function is called. */
  follow(): () => void;
}

export interface PanelProps {
  round: Round;
  onClose(): void;
}

export type Panel = (props: PanelProps) => ComponentChildren;
