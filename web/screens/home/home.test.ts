import { expect, test } from "vitest";
import { allChallenges } from "../../catalog/catalog";
import { fakeStorage } from "../../storage/fakeStorage.test-helper";
import { PutAway } from "../../storage/putAway";
import { isFound, seriesFound } from "./found";
import { matches } from "./search";

test.each([
  ["  wurfel SOMA ", "Somawürfel", true],
  ["6x10", "Pentominoes 6×10", true],
  ["펜ㅌ", "펜토미노", true],
  ["soma queens", "Soma cube", false],
  ["(", "Soma cube", false],
])("%j in %j: %s", (query, title, isMatch) => {
  expect(matches(query, [title])).toBe(isMatch);
});

test("a game that version 1 put away stays so until its next move", () => {
  const game = { key: "promising.game.v1.play/queens-4", changed: 5 };
  const frozen = '{"promising.game.v1.play/queens-4":5}';
  const putAway = new PutAway(fakeStorage({ "promising.put-away.v1": frozen }).tab());
  expect(putAway.among([game, { ...game, changed: 6 }])).toEqual([game]);
  putAway.set(game, false);
  expect(putAway.among([game])).toEqual([]);
});

const TRAYS = ["twelve-pieces", "twelve-more-pieces"];

test.each([
  ["star battle", ["two-stars-9", "two-stars-10"], ["stars"]],
  ["LinkedIn", ["regions-6", "regions-9", "regions-18"], ["regions"]],
  ["daily", ["calendar"], ["regions", "stars", "tiles", "edges"]],
  ["3D", ["soma-cube", "soma-steps", "soma-bathtub", "six-blocks"], []],
  ["kanoodle", TRAYS, []],
  ["lonpos", TRAYS, []],
  ["iq puzzler", TRAYS, []],
  ["edges", ["number-edges", "heads-and-tails", "macmahon-squares", "framed-edges"], ["edges"]],
])("the search for %j", (query, cards, dailies) => {
  const found = allChallenges().filter((challenge) => isFound(challenge, query));
  expect(found.map(({ card }) => card)).toEqual(cards);
  expect(seriesFound(query).daily).toEqual(dailies);
});
