import type { path as english } from "../en/path";

export const path: typeof english = {
  title: "퍼즐 길",
  pitch: "요령을 하나씩 배워요",
  allChapters: "모든 장",
  stats: "통계",
  finished: "모두 풀었어요!",
  level: (chapter, number) => `${chapter} · ${number}`,
  welcome: { title: "첫 퍼즐", pitch: "1분이면 돼요. 하는 법은 알려 드릴게요.", play: "시작하기" },
};
