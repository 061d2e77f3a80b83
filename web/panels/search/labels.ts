/** What the tree writes on its nodes. A student's choices can be anything, and the narration has them in full. */
import type { TraceChoice } from "../../generated/messages";
import type { Held } from "./playback";

const LETTERS_KEPT = 8;

export const choicesIn = ({ path, steps }: Pick<Held, "path" | "steps">): TraceChoice[] => [
  ...path,
  ...steps.flatMap(({ choice }) => choice ?? []),
];

const lettersOf = (label: string) => [
  ...label
    .replace(/^\((.+)\)$/, "$1")
    .replaceAll(", ", ",")
    .replace(/\p{C}/gu, " "),
];

/** The short form of each label. A long one is cut, but only after it has parted from all the others. */
export function shortLabels(labels: string[]): Map<string, string> {
  const sorted = [...new Set(labels)]
    .map((label) => ({ label, letters: lettersOf(label) }))
    .sort((one, other) => (one.letters.join("") < other.letters.join("") ? -1 : 1));
  return new Map(
    sorted.map(({ label, letters }, at) => {
      const shared = [sorted[at - 1], sorted[at + 1]].map((other) =>
        [...letters, ""].findIndex((letter, place) => letter !== other?.letters[place]),
      );
      const kept = Math.max(LETTERS_KEPT, Math.max(...shared) + 1);
      const short = letters.length > kept + 2 ? [...letters.slice(0, kept), "…"] : letters;
      return [label, short.join("")];
    }),
  );
}
