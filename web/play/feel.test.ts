import { expect, test, vi } from "vitest";
import { findPuzzle } from "../catalog/catalog";
import { Game } from "../core/game";
import { QueenHand } from "../families/queens/hand";
import { rules } from "../families/queens/rules";
import type { QueensPuzzle } from "../generated/messages";
import { followMoves } from "./feel";

test.each([false, true])("only a clash that stays is scolded (automatic crosses: %s)", (auto) => {
  vi.useFakeTimers();
  const game = new Game(rules, findPuzzle("regions-6").puzzle as QueensPuzzle, []);
  const hand = new QueenHand(game, auto);
  const onCue = vi.fn();
  hand.toggleQueen([0, 3]);
  followMoves(game, () => {}, onCue);
  hand.toggleCross([0, 0]);
  hand.press([0, 0]);
  vi.advanceTimersByTime(300);
  hand.press([0, 0]);
  vi.runAllTimers();
  expect(game.moves.value).toHaveLength(1);
  expect(onCue).not.toHaveBeenCalledWith("clash");
  hand.toggleQueen([0, 0]);
  vi.runAllTimers();
  expect(onCue).toHaveBeenLastCalledWith("clash");
  vi.useRealTimers();
});
