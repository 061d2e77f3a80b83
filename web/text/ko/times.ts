import type { times as english } from "../en/times";
import { clock } from "../formats";

export const times: typeof english = {
  took: (seconds) => `${clock(seconds)} 만에 풀었어요.`,
  best: (seconds) => `최고 기록은 ${clock(seconds)}.`,
  record: "최고 기록이에요!",
};
