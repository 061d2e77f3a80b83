/** An open hint: its words, its buttons and its picture. */

import { mark, markEach } from "../board/Marks";
import type { Game } from "../core/game";
import { cellsOf } from "../core/moves";
import { addNotes, squaresOf, withoutNotes } from "../core/notes";
import { describeMove, familyOf } from "../families";
import type { Hint, Puzzle } from "../generated/messages";
import { guideLink } from "../parts/links";
import { canRewind, type Hinter, leadsOn, type OpenHint } from "../solver/hinter";
import { countWrong } from "../solver/wrongMarks";
import { type Advice, NO_ADVICE } from "../table/advice";
import { blocksOf } from "../teach/blocks";
import { type Frame, framesOf, summary, together } from "../teach/frames";
import { pageFor } from "../teach/guidePages";
import { pictureOf } from "../teach/pictures";
import { Saying } from "../teach/Saying";
import { type Words, wordsOf } from "../teach/sentences";
import { teaching, techniques, text } from "../text";
import type { ButtonProps } from "../ui/Button";
import { KEYS, type Shortcut } from "../ui/shortcuts";
import { fleeting } from "./fleeting";
import type { Round, TutorialStep } from "./mode";

type Answered = OpenHint & { answer: Hint };

/** Wrong marks are a hint of their own, except at a dead end, where they are part of the way out. */
const marksAlone = (hint: Hint) => (hint.verdict === "promising" ? countWrong(hint) : null);

const wrongPlaces = (puzzle: Puzzle, { wrong_crosses, wrong_notes = [] }: Hint): string[] => [
  ...(wrong_crosses ? [teaching.crossedAt(text.spoken.cells(wrong_crosses))] : []),
  ...wrong_notes.map((note) => text.notes.wrongAt(familyOf(puzzle).notes?.describe(note) ?? "")),
];

/** The frames of the hint's stage; none for a way out, or for wrong crosses. */
function framesAt({
  answer: { verdict, deductions },
  stage,
  position: { puzzle },
}: Pick<Answered, "answer" | "stage" | "position">): Frame[] {
  if (deductions.length === 0) return [];
  if (verdict !== "promising") return stage === "reason" ? framesOf(puzzle, deductions, true) : [];
  const joined = together(puzzle, deductions);
  if (stage === "reason") return framesOf(puzzle, joined, false);
  return [summary(stage === "look" ? "look" : "outcome", joined)];
}

const reasonLength = ({ answer, position }: OpenHint): number =>
  answer ? framesAt({ answer, position, stage: "reason" }).length : 1;

/** `trouble` is what the board shows with no hint. */
export function hintShown(game: Game, hint: Answered, trouble: Advice): Advice {
  const { wrong_crosses = [], wrong_notes = [], take_back = [] } = hint.answer;
  const frame = framesAt(hint).at(hint.frame);
  if (frame) return pictureOf(game.marked.value, frame);
  const crossed = [
    ...markEach("take-back", wrong_crosses),
    ...wrong_notes.flatMap((note) => mark("take-back", squaresOf(note))),
  ];
  if (marksAlone(hint.answer)) return { ...NO_ADVICE, marks: hint.stage === "look" ? [] : crossed };
  const marked = take_back.map((move) => ({ kind: "take-back" as const, cells: cellsOf(move) }));
  return { ...trouble, marks: [...trouble.marks, ...marked, ...crossed] };
}

function wayOut({ position, answer }: Answered): Words {
  const { verdict, reason, take_back = [], fewest } = answer;
  if (take_back.length === 0)
    return { said: [verdict === "dead_end" ? text.hints.hopeless : teaching.none], shown: [] };
  const said = [teaching.takeBack(take_back.length)];
  if (fewest === false) said.push(teaching.perhapsFewer);
  if (reason.flip_would_help) said.unshift(text.hints.flipWouldHelp);
  else if (canRewind(position.moves, answer)) said.push(teaching.orRewind);
  const shown = take_back.map((move) => describeMove(position.puzzle, move));
  const wrong = countWrong(answer);
  if (wrong) said.push(teaching.rubOutToo(...wrong));
  return { said, shown: [...shown, ...wrongPlaces(position.puzzle, answer)] };
}

const skipReason = (hinter: Hinter, hint: Answered): ButtonProps =>
  fleeting(text.play.skip, () => hinter.skip(reasonLength(hint)));

interface TextProps {
  round: Round;
  hint: Answered;
}

export function HintText({ round: { game, hinter }, hint }: TextProps) {
  const { stage, answer } = hint;
  const wrong = marksAlone(answer);
  if (wrong) {
    return stage === "look" ? (
      <Saying hint="crosses" said={[teaching.crossesFirst(...wrong)]} shown={[]} />
    ) : (
      <Saying
        hint="rub-out"
        said={[teaching.rubOut(...wrong)]}
        shown={wrongPlaces(game.puzzle, answer)}
      />
    );
  }
  const frames = framesAt(hint);
  const frame = frames.at(hint.frame);
  if (!frame) return <Saying hint="way-out" {...wayOut(hint)} />;
  const page = answer.verdict === "promising" && stage !== "look" && pageFor(frame.technique);
  return (
    <Saying
      hint={answer.verdict === "promising" ? stage : "why"}
      name={techniques.names[frame.technique]}
      count={frames.length > 1 ? teaching.frameCount(hint.frame, frames.length) : undefined}
      skip={hint.frame + 1 < frames.length ? skipReason(hinter, hint) : undefined}
      guide={
        page
          ? { href: guideLink(page), label: teaching.guide.link(techniques.names[page]) }
          : undefined
      }
      {...wordsOf(game.marked.value, frame)}
    />
  );
}

/** The one row that leads through a hint or a tutorial. Hint itself is its way on. */
export interface HintRow {
  /** They stand beside Hint. */
  tools: ButtonProps[];
  /** What a press of Hint does, in a word. */
  caption?: string;
  press(): void;
  isTutorial?: boolean;
}

function nextPress(hint: Answered): string | undefined {
  const { answer, stage, frame } = hint;
  if (stage === "reason" && frame + 1 < reasonLength(hint)) return teaching.next;
  if (answer.take_back?.length) return teaching.doIt;
  if (marksAlone(answer)) return stage === "look" ? text.hints.showCrosses : text.tools.rubOut;
  if (!leadsOn(answer)) return undefined;
  return { look: teaching.why, reason: teaching.next, move: teaching.doIt }[stage];
}

function stepBack(hinter: Hinter, hint: Answered): ButtonProps {
  const to = (hint.stage === "move" ? reasonLength(hint) : hint.frame) - 1;
  const back =
    to < 0
      ? fleeting(teaching.back, () => hinter.show("look"))
      : { label: teaching.back, run: () => hinter.show("reason", to) };
  return { ...back, icon: "back", look: "bare" };
}

/** Offered once the reason has been told, so that the notes show as they are made. */
function keepBlocks(game: Game, { answer, stage }: Answered): ButtonProps[] {
  const blocks = blocksOf(answer).filter((cells) => cells.length > 1);
  if (stage !== "move" || withoutNotes(blocks, game.notes.value).length === 0) return [];
  return [fleeting(text.notes.keep, () => addNotes(game, blocks))];
}

function tools(game: Game, hinter: Hinter, hint: Answered): ButtonProps[] {
  const { answer, stage, position } = hint;
  const { verdict, deductions, rewind_to = 0 } = answer;
  const isFirst = stage === "look";
  // After a first nudge the player needs their own tools, to go on alone.
  if (verdict === "promising" && isFirst) return [];
  const rewind = teaching.rewindButton(position.moves.length - rewind_to);
  const putAway = fleeting(teaching.putAway, () => hinter.dismiss());
  const offered: (ButtonProps | false)[] = [
    { ...putAway, icon: "close", look: "bare" },
    !isFirst && stepBack(hinter, hint),
    ...keepBlocks(game, hint),
    isFirst && deductions.length > 0 && fleeting(teaching.why, () => hinter.show("reason")),
    isFirst &&
      canRewind(position.moves, answer) &&
      fleeting(rewind, () => hinter.rewind(rewind_to)),
  ];
  return offered.filter((tool) => tool !== false);
}

/** Unlike a press on the count of frames, it leaves the focus where it is. */
export const skipKey = (hinter: Hinter): Shortcut => ({
  shortcut: KEYS.skip,
  run() {
    const hint = hinter.hint.value;
    if (hint?.answer) hinter.skip(reasonLength(hint));
  },
});

export function hintRow({ game, hinter }: Round, tutorial?: TutorialStep | null): HintRow {
  const hint = hinter.hint.value;
  const answer = hint?.answer;
  const press = () => hinter.press(hint ? reasonLength(hint) : 1);
  if (hinter.asking.value) return { tools: [], press };
  if (tutorial?.press)
    return {
      tools: tutorial.tools ?? [],
      caption: tutorial.caption,
      press: tutorial.press,
      isTutorial: true,
    };
  if (!hint || !answer) return { tools: [], press };
  const answered = { ...hint, answer };
  return { tools: tools(game, hinter, answered), caption: nextPress(answered), press };
}
