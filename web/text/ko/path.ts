import type { path as english } from "../en/path";

const shared = {
  "locked-two": "둘 가두기",
  "locked-many": "여럿 가두기",
  "what-if": "가정해 보기",
};
const pieces = {
  only: "하나뿐인 선택",
  "only-place": "하나뿐인 자리",
  "others-fail": "소거법",
  "look-ahead": "내다보기",
};

export const path: typeof english = {
  title: "퍼즐 길",
  pitch: "요령을 하나씩 배워요",
  allChapters: "모든 장",
  stats: "통계",
  finished: "모두 풀었어요!",
  level: (chapter, number) => `${chapter} · ${number}`,
  series: { regions: "퀸", stars: "별 두 개", tiles: "조각", edges: "변 맞추기" },
  chapters: {
    regions: { only: "마지막 자리", locked: "가두기", ways: "너무 가까움", ...shared },
    stars: {
      blocks: "블록",
      ways: "놓는 방법",
      "two-lines": "두 줄의 블록",
      squeeze: "채워 넣기",
      ...shared,
    },
    tiles: pieces,
    edges: pieces,
  },
  welcome: { title: "첫 퍼즐", pitch: "1분이면 돼요. 하는 법은 알려 드릴게요.", play: "시작하기" },
};
