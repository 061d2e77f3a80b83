/** A teacher's exercise. While the student is elsewhere in the lessons, it waits in the setting `set`. */
import type { Settings } from "../../panels/search/address";
import type { LessonName } from "../../parts/lessons";
import { lessonLink } from "../../parts/links";

export const setIn = ({ problem = "", size = "", beat, set }: Settings): string | undefined =>
  beat ? [problem, size, beat].join("-") : set;

export function assignmentOf(set: string) {
  const [problem, size = "", beat = ""] = set.split("-");
  return { problem, size, beat };
}

/** A link to a lesson that takes the exercise along, and opens it again in the workbench. */
export function linkOnward(name: LessonName, from: Settings): string {
  const set = setIn(from);
  if (!set) return lessonLink(name);
  const query = new URLSearchParams(name === "workbench" ? assignmentOf(set) : { set });
  return `${lessonLink(name)}?${query}`;
}
