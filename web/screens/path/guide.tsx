/** A guided board's words and pictures. They are a hint's, but the player makes the moves. */
import { signal } from "@preact/signals";
import { hasCell, withCell } from "../../core/cells";
import type { Game } from "../../core/game";
import { cellsOf, without } from "../../core/moves";
import { describeMove, familyOf } from "../../families";
import type { Deduction, GuidedBoard, Move } from "../../generated/messages";
import { NO_ADVICE } from "../../table/advice";
import { chapters } from "../../text/chapters";
import { teaching, techniques } from "../../text/teaching";
import { Button, type ButtonProps } from "../../ui/Button";
import type { Guidance } from "../play/course";
import { focusHint } from "../play/focusHint";
import { framesOf, summary } from "../teach/frames";
import { pictureOf } from "../teach/pictures";
import { Saying } from "../teach/Saying";
import { wordsOf } from "../teach/sentences";
import { standing } from "./script";
import "../teach/hint.css";
import "./guide.css";

const words = chapters.guide;

/** A button that vanishes when it is pressed. */
const fleeting = (label: string, act: () => void): ButtonProps => ({
  label,
  run() {
    focusHint();
    act();
  },
});

function carryOut(game: Game, { place, rule_out }: Deduction): void {
  const crosses = rule_out.reduce((all, cell) => withCell(all, cell, true), game.crosses.value);
  if (place.length > 0) game.play({ add: without(place, game.moves.value) });
  else game.setCrosses(crosses);
}

function task(game: Game, { place, rule_out }: Deduction): string {
  if (place.length === 0) return words.cross(rule_out.length);
  if (!familyOf(game.puzzle).squares) return words.place;
  const left = without(place, game.moves.value).flatMap(cellsOf);
  return left.some((cell) => hasCell(game.crosses.value, cell))
    ? words.again
    : words.twice(left.length);
}

/** The rules, or what they have to do with the dots on the board. */
function basics({ puzzle, placed }: Game, { cells }: Deduction): string {
  const family = familyOf(puzzle);
  const dotted = family.squares?.attacked(puzzle, placed.value.flatMap(cellsOf)) ?? [];
  return cells.some((cell) => hasCell(dotted, cell)) ? words.dots : family.words.rules(puzzle);
}

/** `idea` sums the technique up at the end. A series' first board tells the rules too. */
export function guideThrough(
  board: GuidedBoard,
  idea: string,
  opensSeries: boolean,
): (game: Game) => Guidance | null {
  const isSkipped = signal(false);
  // Only the simplest reasons leave room for the rules beside them.
  const isPlain = board.steps.every(({ rule }) => rule === "only");
  const owesRules = signal(opensSeries && !isPlain);
  const turned = signal({ at: 0, frame: 0 });

  function Bar({ tools }: { tools: ButtonProps[] }) {
    const skip = fleeting(words.skip, () => {
      isSkipped.value = true;
    });
    return (
      <div class="toolbar hint-bar">
        {[...tools, skip].map((tool) => (
          <Button key={tool.label} {...tool} />
        ))}
      </div>
    );
  }

  function takeBack(game: Game, moves: Move[], said: string): Guidance {
    const marks = moves.map((move) => ({ kind: "take-back" as const, cells: cellsOf(move) }));
    const press = () => game.play({ remove: moves });
    return {
      advice: { ...NO_ADVICE, marks },
      words: <Saying said={[said]} shown={moves.map((move) => describeMove(game.puzzle, move))} />,
      bar: <Bar tools={[{ ...fleeting(words.takeBack, press), look: "primary" }]} />,
      press,
    };
  }

  function tellRules({ puzzle }: Game): Guidance {
    function press() {
      owesRules.value = false;
    }
    return {
      advice: NO_ADVICE,
      words: <p class="task">{familyOf(puzzle).words.rules(puzzle)}</p>,
      bar: <Bar tools={[{ ...fleeting(words.on, press), look: "primary" }]} />,
      press,
    };
  }

  function teach(game: Game, at: number, step: Deduction): Guidance {
    const position = { ...game.position.value, crosses: game.crosses.value };
    const reasons = framesOf([step], false);
    const outcome = summary("outcome", [step]);
    // A reason that takes one picture shares it with what follows.
    const frames = reasons.length > 1 ? [...reasons, outcome] : reasons;
    const index = turned.value.at === at ? turned.value.frame : 0;
    const frame = frames[index];
    const isLast = index === frames.length - 1;
    const upshot = step.place.length > 0 ? words.left : words.out;
    const why = frame === outcome ? [upshot] : wordsOf(position, [], frame).said;
    const { said, shown } = wordsOf(position, [], isLast ? outcome : frame);
    const moves = isLast ? without(step.place, position.moves) : [];
    const turnTo = (to: number) => () => {
      turned.value = { at, frame: to };
    };
    const arrows: ButtonProps[] = [
      {
        label: teaching.back,
        icon: "back",
        look: "bare",
        disabled: index === 0,
        run: turnTo(index - 1),
      },
      { label: words.on, look: "primary", disabled: isLast, run: turnTo(index + 1) },
    ];
    const doIt = () => carryOut(game, step);
    // What earlier chapters have taught may be left to the guide.
    const isOld =
      at < board.known || (at > board.known && step.rule !== board.steps[board.known].rule);
    const aside = opensSeries && isPlain && basics(game, step);
    return {
      advice: { ...pictureOf(position, frame), ruledOut: frame.pencilled, moves },
      words: (
        <>
          <Saying
            name={techniques.names[step.rule]}
            count={frames.length > 1 ? teaching.frameCount(index, frames.length) : undefined}
            said={why}
            shown={isLast ? [...said, ...shown] : shown}
          />
          {isLast && <p class="task">{task(game, step)}</p>}
          {aside && <p class="idle">{aside}</p>}
        </>
      ),
      bar: (
        <Bar
          tools={[
            ...(frames.length > 1 ? arrows : []),
            ...(isOld ? [fleeting(teaching.doIt, doIt)] : []),
          ]}
        />
      ),
      press: isLast ? doIt : turnTo(index + 1),
    };
  }

  return (game) => {
    if (isSkipped.value || game.solved.value) return null;
    if (owesRules.value && !game.canRestart.value) return tellRules(game);
    const now = standing(board, { ...game.position.value, crosses: game.crosses.value });
    switch (now.kind) {
      case "step":
        return teach(game, now.at, now.step);
      case "astray":
        return takeBack(game, now.moves, words.astray);
      case "ahead":
        return takeBack(game, now.moves, words.ahead);
      case "alone":
        return null;
      case "done":
        return {
          advice: NO_ADVICE,
          words: <Saying name={words.yourTurn} said={[idea]} shown={[]} />,
          bar: null,
        };
    }
  };
}
