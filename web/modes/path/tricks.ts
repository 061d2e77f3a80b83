import type { Deduction, SeriesName } from "../../generated/messages";
import { techniques } from "../../text";
import { seriesWords } from "../../text/around";
import { isPiece } from "../../text/formats";

/** The chapter that teaches a step's trick. Not every series has it. */
export function chapterOf({ rule, subjects, trials }: Deduction): string {
  switch (rule) {
    case "only":
      return isPiece(subjects[0]) ? "only-place" : "only";
    case "others_fail":
      return trials.some(({ steps }) => steps.length > 1) ? "look-ahead" : "others-fail";
    case "confined":
      return ["locked", "locked-two"].at(subjects.length - 1) ?? "locked-many";
    case "blocks":
      return subjects.length > 1 ? "two-lines" : "blocks";
    case "every_way":
    case "no_way":
    case "starves":
      return "ways";
    case "spill":
      return "squeeze";
    case "chain":
      return "what-if";
    default:
      return rule.replaceAll("_", "-");
  }
}

/** On the path, a trick goes by the name of its chapter. */
export const trickName = (series: SeriesName, step: Deduction): string =>
  seriesWords[series].chapters[chapterOf(step)]?.[0] ?? techniques.names[step.rule];
