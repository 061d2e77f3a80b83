/** Ranges of copies, and gaps with spares, which a page that knows only version 3 would misread. */
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeLink, encodeLink } from "./links";

const linkOf = (version: number, gaps: boolean, copies: unknown) => {
  const puzzle = ["tiles", "square", "flip", gaps, true, [0, 0, 0, 1], [["A", copies, [0, 0]]]];
  const json = JSON.stringify(["", "", puzzle, [], [], []]);
  return `${version}/${deflateSync(json).toString("base64url")}/`;
};

test.each([
  [false, [1, 3], { fewest: 1, copies: 3 }],
  [true, 2, { copies: 2 }],
])("a link of version 4 keeps gaps %j and copies %j", async (gaps, copies, piece) => {
  const file = await decodeLink(linkOf(4, gaps, copies));
  if (typeof file === "string") throw new Error(file);
  const pieces = [{ name: "A", cells: [[0, 0]], ...piece }];
  expect(file.position.puzzle).toMatchObject({ gaps, spares: true, pieces });
  const written = (await encodeLink(file)) ?? "";
  expect([written[0], await decodeLink(written)]).toEqual(["4", file]);
});

test.each([
  [3, false, [1, 3]],
  [4, false, [3, 1]],
  [4, true, [1, 3]],
])("version %j refuses gaps %j with copies %j", async (version, gaps, copies) => {
  expect(await decodeLink(linkOf(version, gaps, copies))).toBe("foreign");
});
