/** An open hint: its words, its buttons and its picture. */

import { mark, markEach } from "../board/Marks";
import type { Game } from "../core/game";
import { cellsOf } from "../core/moves";
import { addNotes, withoutNotes } from "../core/notes";
import { describeMove } from "../families";
import type { Hint } from "../generated/messages";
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
import { Button, type ButtonProps } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { fleeting } from "./fleeting";
import styles from "./hint.module.css";

type Answered = OpenHint & { answer: Hint };

/** Wrong marks are a hint of their own, except at a dead end, where they are part of the way out. */
const marksAlone = (hint: Hint) => (hint.verdict === "promising" ? countWrong(hint) : null);

const wrongPlaces = ({ wrong_crosses, wrong_notes = [] }: Hint): string[] => [
  ...(wrong_crosses ? [teaching.crossedAt(text.spoken.cells(wrong_crosses))] : []),
  ...wrong_notes.map((note) => text.notes.wrongAt(text.spoken.cells(note))),
];

/** The frames of the hint's stage; none for a way out, or for wrong crosses. */
function framesAt({
  answer: { verdict, deductions },
  stage,
}: Pick<Answered, "answer" | "stage">): Frame[] {
  if (deductions.length === 0) return [];
  if (verdict !== "promising") return stage === "reason" ? framesOf(deductions, true) : [];
  const joined = together(deductions);
  if (stage === "reason") return framesOf(joined, false);
  return [summary(stage === "look" ? "look" : "outcome", joined)];
}

export const reasonLength = (answer: Hint): number => framesAt({ answer, stage: "reason" }).length;

/** `trouble` is what the board shows with no hint. */
export function hintShown(game: Game, hint: Answered, trouble: Advice): Advice {
  const { wrong_crosses = [], wrong_notes = [], take_back = [] } = hint.answer;
  const frame = framesAt(hint).at(hint.frame);
  if (frame) return pictureOf({ ...game.position.value, crosses: game.crosses.value }, frame);
  const crossed = [
    ...markEach("take-back", wrong_crosses),
    ...wrong_notes.flatMap((note) => mark("take-back", note)),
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
  return { said, shown: [...shown, ...wrongPlaces(answer)] };
}

interface TextProps {
  game: Game;
  hint: Answered;
}

export function HintText({ game, hint }: TextProps) {
  const { stage, answer } = hint;
  const wrong = marksAlone(answer);
  if (wrong) {
    return stage === "look" ? (
      <Saying hint="crosses" said={[teaching.crossesFirst(...wrong)]} shown={[]} />
    ) : (
      <Saying hint="rub-out" said={[teaching.rubOut(...wrong)]} shown={wrongPlaces(answer)} />
    );
  }
  const frames = framesAt(hint);
  const frame = frames.at(hint.frame);
  if (!frame) return <Saying hint="way-out" {...wayOut(hint)} />;
  const position = { ...game.position.value, crosses: game.crosses.value };
  return (
    <Saying
      hint={answer.verdict === "promising" ? stage : "why"}
      name={techniques.names[frame.technique]}
      count={frames.length > 1 ? teaching.frameCount(hint.frame, frames.length) : undefined}
      prompt={stage === "look" ? teaching.pressAgain : undefined}
      {...wordsOf(position, frame)}
    />
  );
}

/** Through the reason's frames, and on to what follows from them. */
function arrows(hinter: Hinter, hint: Answered): ButtonProps[] {
  const reasons = reasonLength(hint.answer);
  const count = reasons + Number(leadsOn(hint.answer));
  const at = hint.stage === "move" ? reasons : hint.frame;
  const arrow = (name: "back" | "forward", to: number): ButtonProps => ({
    label: teaching[name],
    icon: name,
    look: "bare",
    disabled: to < 0 || to >= count,
    run: () => (to < reasons ? hinter.show("reason", to) : hinter.show("move")),
  });
  return count > 1 ? [arrow("back", at - 1), arrow("forward", at + 1)] : [];
}

/** Offered once the reason has been told, so that the notes show as they are made. */
function keepBlocks(game: Game, { answer, stage }: Answered): ButtonProps[] {
  const blocks = blocksOf(answer).filter((cells) => cells.length > 1);
  if (stage !== "move" || withoutNotes(blocks, game.notes.value).length === 0) return [];
  return [
    { ...fleeting(text.notes.keep, () => addNotes(game, blocks)), icon: "note", look: "roomy" },
  ];
}

function tools(game: Game, hinter: Hinter, hint: Answered): ButtonProps[] {
  const { answer, stage, position } = hint;
  const { verdict, deductions, take_back = [], rewind_to = 0 } = answer;
  const carryOut = () => hinter.carryOut();
  if (marksAlone(answer)) {
    return stage === "look"
      ? [fleeting(text.hints.showCrosses, () => hinter.show("move"))]
      : [fleeting(text.tools.rubOut, carryOut)];
  }
  const stepping = arrows(hinter, hint);
  if (verdict === "promising")
    return stage === "look" || !leadsOn(answer)
      ? []
      : [...stepping, ...keepBlocks(game, hint), fleeting(teaching.doIt, carryOut)];
  const why = fleeting(teaching.why, () => {
    hinter.show("reason");
    requestAnimationFrame(() =>
      document.querySelector("[data-hint-bar] [data-icon=forward]")?.parentElement?.focus(),
    );
  });
  const rewind = teaching.rewindButton(position.moves.length - rewind_to);
  const mend = countWrong(answer) ? teaching.fixThem : teaching.takeBackButton(take_back.length);
  return [
    ...(stage === "look" && deductions.length > 0 ? [{ ...why, once: false }] : stepping),
    take_back.length > 0 && fleeting(mend, () => hinter.takeBack()),
    canRewind(position.moves, answer) && fleeting(rewind, () => hinter.rewind(rewind_to)),
  ].filter((tool) => tool !== false);
}

export function HintBar({ game, hinter, hint }: { game: Game; hinter: Hinter; hint: Answered }) {
  const frames = framesAt(hint);
  const offered = tools(game, hinter, hint);
  if (offered.length === 0) return null;
  const page = hint.answer.verdict === "promising" && frames[0] && pageFor(frames[0].technique);
  const about = page && teaching.guide.link(techniques.names[page]);
  return (
    <div class={`toolbar ${styles.hintBar}`} data-hint-bar>
      {about && (
        <a class="button bare" href={guideLink(page)} aria-label={about} title={about}>
          <Icon name="book" />
        </a>
      )}
      {offered.map((tool) => (
        <Button key={tool.label} {...tool} />
      ))}
      <Button {...fleeting(teaching.putAway, () => hinter.dismiss())} icon="close" look="bare" />
    </div>
  );
}
