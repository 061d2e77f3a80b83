/** Ranges of copies, and gaps with spares, which came with version 4. */
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeLink, encodeLink } from "./links";

const linkOf = (gaps: boolean, copies: unknown) => {
  const puzzle = ["tiles", "square", "flip", gaps, true, [0, 0, 0, 1], [["A", copies, [0, 0]]]];
  const json = JSON.stringify(["", "", puzzle, [], [], []]);
  return `4/${deflateSync(json).toString("base64url")}/`;
};

test.each([
  [false, [1, 3], { fewest: 1, copies: 3 }],
  [true, 2, { copies: 2 }],
])("a link of version 4 keeps gaps %j and copies %j", async (gaps, copies, piece) => {
  const file = await decodeLink(linkOf(gaps, copies));
  if (typeof file === "string") throw new Error(file);
  const pieces = [{ name: "A", cells: [[0, 0]], ...piece }];
  expect(file.position.puzzle).toMatchObject({ gaps, spares: true, pieces });
  const written = (await encodeLink(file)) ?? "";
  expect([written[0], await decodeLink(written)]).toEqual(["5", file]);
});

test.each([
  [false, [3, 1]],
  [true, [1, 3]],
])("gaps %j with copies %j are refused", async (gaps, copies) => {
  expect(await decodeLink(linkOf(gaps, copies))).toBe("foreign");
});
