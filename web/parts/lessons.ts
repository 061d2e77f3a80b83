/** The lessons, in the order that they are taken. */
export const LESSONS = [
  "rising-rows",
  "queens",
  "orders",
  "wasted-work",
  "race",
  "your-own",
  "workbench",
] as const;

export type LessonName = (typeof LESSONS)[number];
