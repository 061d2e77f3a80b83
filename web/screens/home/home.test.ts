import { expect, test } from "vitest";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { PutAway } from "../../storage/putAway";
import { matches } from "./search";

test.each([
  ["  wurfel SOMA ", "Somawürfel", true],
  ["6x10", "Pentominoes 6×10", true],
  ["펜ㅌ", "펜토미노", true],
  ["soma queens", "Soma cube", false],
  ["(", "Soma cube", false],
])("%j in %j: %s", (query, title, isFound) => {
  expect(matches(query, [title])).toBe(isFound);
});

test("a game that version 1 put away stays so until its next move", () => {
  const game = { key: "promising.game.v1.play/queens-4", changed: 5 };
  const frozen = '{"promising.game.v1.play/queens-4":5}';
  const putAway = new PutAway(fakeStorage({ "promising.put-away.v1": frozen }).tab());
  expect(putAway.among([game, { ...game, changed: 6 }])).toEqual([game]);
  putAway.set(game, false);
  expect(putAway.among([game])).toEqual([]);
});
