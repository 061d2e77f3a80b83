/** Puts each step of a hint into words. */
import type { Game } from "../game/game";
import { hasCell } from "../game/moves";
import { findClashes } from "../game/rules";
import type { Deduction, Hint, Move } from "../generated/messages";
import { canRewind, leadsOn, type OpenHint } from "../solver/hinter";
import { text } from ".";
import { describeMove } from "./describe";

interface HintWords {
  advice: string[];
  /** What the next press does. */
  prompt?: string;
  /** What the board shows, for those who can't see it. */
  shown?: string[];
}

const spell = (game: Game, moves: Move[]) => moves.map((move) => describeMove(game.puzzle, move));

function wayOut(game: Game, answer: Hint): HintWords {
  const { verdict, reason, take_back = [], fewest } = answer;
  const { hints } = text;
  if (take_back.length === 0) {
    return { advice: [verdict === "dead_end" ? hints.hopeless : hints.none] };
  }
  const advice = [hints.takeBack(take_back.length)];
  if (fewest === false) advice.push(hints.perhapsFewer);
  if (reason.flip_would_help) advice.unshift(hints.flipWouldHelp);
  else if (canRewind(game.moves.value, answer)) advice.push(hints.orRewind);
  const prompt = canRewind(game.moves.value, answer) ? undefined : hints.prompts.play;
  return { advice, prompt, shown: spell(game, take_back) };
}

function explanation(game: Game, deduction: Deduction, index: number, move?: Move): HintWords {
  const { hints, spoken } = text;
  const { rule, subjects, cells, trials, rule_out } = deduction;
  const queens = game.puzzle.kind === "queens";
  const cell = subjects[0].kind === "cell" ? cells.at(0) : undefined;
  const there = cell && game.moveAt(cell);
  const withQueen = queens && cell && !there ? [...game.placed.value, { cell }] : [];
  const why = hints.reason(deduction, {
    queens,
    occupied: there !== undefined,
    given: there !== undefined && game.given.includes(there),
    clashes: findClashes(game.puzzle, withQueen).some(({ code }) => code === "attack"),
  });
  if (rule === "only" && move && "cell" in move && hasCell(game.crosses.value, move.cell)) {
    return { advice: [why, hints.wrongCross] };
  }
  const trial = trials.at(index);
  if (!trial) return { advice: [why], shown: rule === "starves" ? [spoken.cells(rule_out)] : [] };
  const count = trials.length > 1 ? [hints.trialCount(index, trials.length)] : [];
  const moves = spell(game, [trial.move, ...trial.forced]);
  return {
    advice: [...(rule === "starves" ? [] : [why]), ...count, hints.trial(trial)],
    shown: [
      ...moves.map((move, at) => spoken.facts([text.number(at + 1), move])),
      hints.starved(trial.starved),
    ],
  };
}

function outcome(game: Game, { rule_out }: Deduction, move?: Move): HintWords {
  const { hints, spoken } = text;
  if (!move) {
    const shown = [spoken.cells(rule_out)];
    return { advice: [hints.ruleOut(rule_out)], prompt: hints.prompts.cross, shown };
  }
  const rest = { prompt: hints.prompts.play, shown: spell(game, [move]) };
  if ("piece" in move) return { advice: [hints.piece(move.piece)], ...rest };
  if ("tile" in move) return { advice: [hints.tile(move.cell)], ...rest };
  const crossed = hasCell(game.crosses.value, move.cell) ? [hints.overCross] : [];
  return { advice: [hints.queen(move.cell), ...crossed], ...rest };
}

export function describeHint(game: Game, answer: Hint, { stage, trial }: OpenHint): HintWords {
  const { deduction } = answer;
  const { look, prompts } = text.hints;
  if (!deduction) return wayOut(game, answer);
  switch (stage) {
    case "look":
      return { advice: [look(deduction.subjects)], prompt: prompts.why };
    case "reason":
      return {
        ...explanation(game, deduction, trial, answer.move),
        prompt: leadsOn(answer) ? prompts.what : undefined,
      };
    case "move":
      return outcome(game, deduction, answer.move);
  }
}
