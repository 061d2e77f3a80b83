import type { stats as english } from "../en/stats";
import { things } from "./phrases";

export const stats: typeof english = {
  dailies: "오늘의 퍼즐",
  endless: "무한 퍼즐",
  collection: "퍼즐 모음",
  madeToOrder: "맞춤 퍼즐",
  solved: "해결",
  streak: "연속",
  longest: "최장",
  best: "최고",
  usual: "평소",
  count: (solved) => `${things(solved)} 해결`,
  none: "하나 풀면 여기에 기록이 나와요.",
  kept: "기록은 이 기기에만 저장되고 백업에도 들어가요.",
};
