import { clock } from "../formats";

export const times = {
  took: (seconds: number) => `Your time: ${clock(seconds)}`,
  best: (best: number) => `Your best: ${clock(best)}`,
  against: (seconds: number, best: number) => `${clock(seconds)} (best: ${clock(best)})`,
  helped: (seconds: number) => `${clock(seconds)}, with a little help`,
  record: (seconds: number) => `${clock(seconds)}, a new best!`,
};
