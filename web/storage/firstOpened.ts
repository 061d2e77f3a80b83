import * as v from "valibot";
import type { Kind } from "./kind";

/** When a picture's game was first opened, in milliseconds since 1970. It is named after that. */
export const FIRST_OPENED: Kind<number> = {
  key: "promising.first-opened.v1.",
  schema: v.pipe(v.number(), v.minValue(0)),
  isArchived: true,
  merge: (here, brought) => Math.min(here, brought),
};
