import { expect, test } from "vitest";
import { blank } from "../../families/puzzles.test-helper";
import { decodeLink, encodeLink } from "../../storage/links";
import { fileName, plainText } from "./plainText";

const AWKWARD = ["\uffff", "\u009b", "\u202e", "\ud83d", "\0", "\n"];

test.each(AWKWARD)(
  "%j is left out of pictures and file names, but a link keeps it",
  async (odd) => {
    const title = `Zoë ${odd}퍼즐`;
    expect([plainText(title), fileName(title, "svg")]).toEqual(["Zoë  퍼즐", "zoë-퍼즐.svg"]);
    const file = { ...blank("queens"), title, about: `two\nlines${odd}` };
    expect(await decodeLink(await encodeLink(file))).toEqual(file);
  },
);

test("an emoji stays whole", () => expect(plainText("👩‍👧")).toBe("👩‍👧"));

test.each(["", "../..", "\u3164", "NUL"])("the title %j gives the usual file name", (title) => {
  expect(fileName(title, "png")).toBe("puzzle.png");
});
