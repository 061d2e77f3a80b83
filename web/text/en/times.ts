import { clock } from "../formats";

export const times = {
  took: (seconds: number) => `Solved in ${clock(seconds)}.`,
  best: (seconds: number) => `Your best is ${clock(seconds)}.`,
  record: "A new best!",
};
