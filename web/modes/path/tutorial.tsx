/** A tutorial's words and pictures. They are a hint's, but the player makes the moves. */

import { signal, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Layout } from "../../board/layout";
import { mark } from "../../board/Marks";
import { hasCell } from "../../core/cells";
import type { Game } from "../../core/game";
import { cellsOf, without } from "../../core/moves";
import { carryOut, outcomeOf } from "../../core/outcome";
import { describeMove, familyOf } from "../../families";
import type { Deduction, Move, Tutorial } from "../../generated/messages";
import { fleeting } from "../../play/fleeting";
import type { Round, TutorialStep } from "../../play/mode";
import { turnablePieces } from "../../play/turned";
import { type Advice, Ghost, NO_ADVICE } from "../../table/advice";
import type { FlatPieces } from "../../table/pieces";
import { pictureOf } from "../../teach/pictures";
import { Saying } from "../../teach/Saying";
import { teaching, text } from "../../text";
import { chapters } from "../../text/around";
import { Button, type ButtonProps } from "../../ui/Button";
import { ideaOf, type Stop, stopsOf } from "./outline";
import { pagesOf } from "./pages";
import { standing } from "./script";
import { trickName } from "./tricks";
import styles from "./tutorial.module.css";

const words = chapters.tutorial;

function task(game: Game, { place, rule_out }: Deduction): string {
  if (place.length === 0) return words.cross(rule_out.length);
  const { squares, pieces } = familyOf(game.puzzle);
  if (!squares) return words.place(pieces?.(game.puzzle).subject === "tile");
  const left = without(place, game.moves.value).flatMap(cellsOf);
  return left.some((cell) => hasCell(game.crosses.value, cell))
    ? words.again
    : words.twice(left.length);
}

/** What the rules have to do with the dots on the board, if a step rests on those. */
function aboutDots({ puzzle, placed }: Game, { cells }: Deduction): string | undefined {
  const dotted = familyOf(puzzle).squares?.attacked(puzzle, placed.value.flatMap(cellsOf)) ?? [];
  return cells.some((cell) => hasCell(dotted, cell)) ? words.dots : undefined;
}

/** Shows a move and its piece. Unlike with a hint, the piece doesn't come ready turned. */
function leftToTurn({ puzzle }: Game, advice: Advice, move: Move, pieces: FlatPieces): Advice {
  const draw = (layout: Layout) => (
    <Ghost art={familyOf(puzzle).art} puzzle={puzzle} layout={layout} move={move} kind="hint" />
  );
  return {
    ...advice,
    marks: [{ kind: "hint", cells: cellsOf(move), draw }, ...advice.marks],
    subjects: [{ kind: pieces.subject, name: pieces.nameOf(move) }],
  };
}

export function tutorialOf(
  board: Tutorial,
  { series, chapter }: Stop,
): (round: Round) => TutorialStep | null {
  const isSkipped = signal(false);
  const opensSeries = stopsOf(series)[0].chapter === chapter;
  const opened = signal({ at: 0, page: 0 });

  /** It covers the verdict, which the tutorial makes needless. A move made while it shows is a helped one. */
  function Band({ round, aside }: { round: Round; aside?: string }) {
    const { game } = round;
    useLayoutEffect(() => {
      const first = game.history.peek();
      return game.history.subscribe((now) => now !== first && untracked(round.noteAnswer));
    }, [game]);
    const skip = fleeting(words.skip, () => {
      isSkipped.value = true;
    });
    return (
      <div class={`across ${styles.tutorialBand}`} data-band>
        <p>{aside ?? familyOf(game.puzzle).words.rules(game.puzzle)}</p>
        <Button {...skip} />
      </div>
    );
  }

  function takeBack(round: Round, moves: Move[], said: string): TutorialStep {
    const { game } = round;
    const marks = moves.map((move) => ({ kind: "take-back" as const, cells: cellsOf(move) }));
    const press = () => game.play({ remove: moves });
    return {
      advice: { ...NO_ADVICE, marks },
      words: <Saying said={[said]} shown={moves.map((move) => describeMove(game.puzzle, move))} />,
      band: <Band round={round} />,
      tools: [{ ...fleeting(words.takeBack, press), look: "primary" }],
      press,
    };
  }

  /** With no buttons of its own, the board's own tools stay in view. */
  function turnIt(round: Round, move: Move, right: Move): TutorialStep {
    const { game } = round;
    const mayFlip = turnablePieces(game.puzzle)?.turns === "flip";
    return {
      advice: { ...NO_ADVICE, marks: mark("look", cellsOf(move)) },
      words: (
        <>
          <Saying said={[words.nearly]} shown={[describeMove(game.puzzle, move)]} />
          <p class={styles.task}>{words.turn(mayFlip)}</p>
        </>
      ),
      band: <Band round={round} />,
      press: () => game.play({ remove: [move], add: [right] }),
    };
  }

  /** A series' first board leaves one piece for the player to turn. */
  function toTurn({ puzzle }: Game, at: number): FlatPieces | null {
    const pieces = opensSeries ? turnablePieces(puzzle) : null;
    if (!pieces) return null;
    const isTurned = ({ place }: Deduction) => place.some((move) => pieces.poseOf(move).turn !== 0);
    return board.steps.findLastIndex(isTurned) === at ? pieces : null;
  }

  function teach(round: Round, at: number, step: Deduction): TutorialStep {
    const { game } = round;
    const position = game.marked.value;
    const pages = pagesOf(position, step, at === board.known);
    const index = opened.value.at === at ? opened.value.page : 0;
    const { frame, said, shown } = pages[index];
    const isLast = index === pages.length - 1;
    const moves = isLast ? without(step.place, position.moves) : [];
    const open = (page: number) => () => {
      opened.value = { at, page };
    };
    const arrows: ButtonProps[] = [
      {
        label: teaching.back,
        icon: "back",
        look: "bare",
        disabled: index === 0,
        run: open(index - 1),
      },
    ];
    const onward = index === pages.length - 2 ? fleeting(words.on, open(index + 1)) : null;
    if (!isLast) arrows.push({ label: words.on, look: "primary", run: open(index + 1), ...onward });
    const doIt = () => carryOut(game, outcomeOf([step]));
    // The tool for notes is a lesson of its own, so a button makes them.
    const isNoting = isLast && step.place.length + step.rule_out.length === 0;
    const tools = pages.length > 1 ? arrows : [];
    if (isNoting) tools.push({ ...fleeting(text.notes.keep, doIt), look: "primary" });
    const picture = { ...pictureOf(position, frame), ruledOut: frame.pencilled };
    const pieces = isLast && !isNoting && toTurn(game, at);
    const asked = pieces
      ? words.turnFirst(pieces.subject === "tile", pieces.poseOf(moves[0]).flipped)
      : task(game, step);
    const isFirstOfAll = opensSeries && chapter === "only";
    return {
      advice: pieces ? leftToTurn(game, picture, moves[0], pieces) : { ...picture, moves },
      words: (
        <>
          <Saying
            name={trickName(series, step)}
            count={pages.length > 1 ? teaching.frameCount(index, pages.length) : undefined}
            said={said}
            shown={shown}
          />
          {isLast && !isNoting && <p class={styles.task}>{asked}</p>}
        </>
      ),
      band: <Band round={round} aside={isFirstOfAll ? aboutDots(game, step) : undefined} />,
      // On a phone they would take the room of Turn.
      tools: pieces ? [] : tools,
      caption: isLast ? teaching.doIt : undefined,
      press: isLast ? doIt : open(index + 1),
    };
  }

  return (round) => {
    const { game } = round;
    if (isSkipped.value || game.solved.value) return null;
    const now = standing(board, game.marked.value);
    switch (now.kind) {
      case "step":
        return teach(round, now.at, now.step);
      case "turned":
        return turnIt(round, now.move, now.right);
      case "astray":
        return takeBack(round, now.moves, words.astray);
      case "ahead":
        return takeBack(round, now.moves, words.ahead);
      case "alone":
        return null;
      case "done":
        return {
          advice: NO_ADVICE,
          words: <Saying name={words.yourTurn} said={[ideaOf({ series, chapter })]} shown={[]} />,
        };
    }
  };
}
