import type { times as english } from "../en/times";
import { clock } from "../formats";

export const times: typeof english = {
  took: (seconds) => `걸린 시간 ${clock(seconds)}`,
  best: (best) => `최고 기록 ${clock(best)}`,
  against: (seconds, best) => `${clock(seconds)} (최고 기록 ${clock(best)})`,
  helped: (seconds) => `도움을 받아 ${clock(seconds)}`,
  record: (seconds) => `${clock(seconds)}, 최고 기록!`,
};
