import type * as en from "../en/pips";
import { things } from "./phrases";

export const pips: typeof en.pips = {
  name: "숫자 도미노",
  rules: "영역마다 규칙에 맞게 도미노를 모두 놓으세요.",
  size: (dominoes) => `도미노 ${things(dominoes)}`,
  firstTime: "도미노를 끌어 놓으세요. 두 번 누르면 돌아가요.",
  domino: ([first, second]) => `도미노 ${first}–${second}`,
  lying: ([first, second], isUpright) =>
    isUpright ? `도미노, 위 ${first}, 아래 ${second}` : `도미노, 왼쪽 ${first}, 오른쪽 ${second}`,
};
