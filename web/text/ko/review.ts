import type { review as english } from "../en/review";
import { marks, solutions } from "./phrases";

export const review: typeof english = {
  waiting: "돌아보는 중…",
  outOfTime: "몇몇 수는 시간 안에 알아내지 못했어요.",
  noMoves: "한 수 두고 나서 여기서 돌아보세요.",
  withoutTrial: "시도 중인 수는 뺐어요.",
  hopeless: "잘못 둔 게 아니에요. 원래 풀 수 없는 퍼즐이에요.",
  miscopied: "시작 배치에 해답이 없어요. 잘못 옮긴 것 같아요.",
  lostAt: (move) => `${move}번째 수에서 어긋났어요.`,
  lostEarlier: "이 수들보다 앞에서 어긋났어요.",
  miscrossed: (crosses, notes = 0) => `지금 둔 수는 괜찮지만, ${marks(crosses, notes)}가 틀렸어요.`,
  won: {
    flawless: "실수 없이 풀었어요!",
    plain: "풀었어요!",
    after: (count) => `${count}번 헤맨 끝에 풀었어요.`,
  },
  underway: {
    flawless: "아직 실수가 없어요.",
    plain: "아직 풀 수 있어요.",
    after: (count) => `${count}번 헤맸지만 길을 되찾았어요.`,
  },

  chart: "수마다 남은 해답",
  chartOfBounds: "남은 해답 (점선은 최소 개수)",
  moves: "내가 둔 수",
  mistake: "실수",
  mistakes: "실수",
  slowest: "긴 고민",
  duration: (seconds) =>
    seconds < 60 ? `${seconds}초` : `${Math.floor(seconds / 60)}분\u00a0${seconds % 60}초`,

  start: "시작",
  earlier: "앞선 수",
  move: (number) => `${number}번째 수`,
  tookBack: (count) => `${count}수 무름`,

  left: (count, isExact) => `${solutions(count)}${isExact ? "가" : " 이상이"} 남았어요.`,
  unknown: "이때 풀 수 있었는지는 알 수 없어요.",
  needed: (technique) => `“${technique}” 기법으로 찾는 수예요.`,
  noRule: "간단한 규칙으로는 찾을 수 없는 수예요.",
  slowestHere: "여기서 가장 오래 고민했어요.",
  wrongMove: "여기서 어긋났어요.",
  wrongToo: "이 수도 실수였어요.",
  wrongAnyway: "이 수가 아직 길을 막고 있어요.",
  stillLost: "아직 막혀 있어요.",
  mended: "길을 되찾았어요!",
  playedOn: (moves, time) => `그 뒤로 ${time ? `${time} 동안 ` : ""}${moves}수를 더 뒀어요.`,
  turnedBack: (time) => `${time ? `${time} 뒤에` : "바로"} 되돌렸어요.`,

  tryAgain: "다시 두기",
  whyLost: (move) => `${move}번째 수가 안 되는 이유`,
  noShortReason: "짧은 이유는 찾지 못했지만, 어떻게 이어 가도 막혀요.",
  backToChart: "그래프로 돌아가기",
};
