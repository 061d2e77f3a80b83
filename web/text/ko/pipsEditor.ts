import type { pipsEditor as english } from "../en/pipsEditor";
import { things } from "./phrases";

const WAYS = ["위쪽", "오른쪽", "아래쪽", "왼쪽"];

const counts = (cells: number, dominoes: number) =>
  `칸 ${things(cells)}, 도미노 ${things(dominoes)}`;

export const pipsEditor: typeof english = {
  keypad: "키패드",
  keys: {
    "=": "모두 같음",
    "!=": "모두 다름",
    "<": "미만",
    ">": "초과",
    noRule: "규칙 없음",
    erase: "지우기",
  },
  cells: (count) => `칸 ${things(count)} 선택됨`,
  region: (cells) => `${cells}칸짜리 영역`,
  noCell: "칸 없음",
  chosen: "선택됨",
  dominoes: "도미노",
  addDomino: "도미노 추가",
  otherHalf: (first) => `${first}, 나머지 반쪽은요?`,

  lacks: {
    board: "영역의 칸을 따라 끌고, 규칙을 누르세요.",
    counts: (cells, dominoes) => `${counts(cells, dominoes)}.`,
    cells: "도미노마다 두 칸이 필요해요.",
    dominoes: "더 그리거나, +를 누르고 도미노의 두 수를 입력하세요.",
    full: "칸을 더 늘릴 수 없어요.",
  },

  picture: {
    how: "잘못 읽은 칸이나 도미노를 눌러서 고치세요.",
    noSolution: "해답이 없어요. 잘못 읽은 곳이 있나요?",
    doubts: (count) => `“?” 표시한 ${count}곳은 잘못 읽었을 수 있어요.`,
    doubtful: "잘못 읽었을 수 있음",
    mismatch: (cells, dominoes) =>
      `${counts(cells, dominoes)}를 읽었어요. 도미노마다 두 칸이 필요해요.`,
    itsRule: "이 칸의 규칙",
    join: "합치기",
    joinTo: (way, rule) => `${WAYS[way]} 영역과 합치기: ${rule}`,
    split: "떼어 내기",
    noCell: "여기는 칸이 아님",
    pips: "눈",
    lift: "도미노 빼기",
    lay: "놓인 도미노 추가",
    layTo: (way) => `이 칸과 ${WAYS[way]} 칸에 도미노가 있음`,
    thisHalf: "이 칸의 눈",
    thatHalf: (way) => `${WAYS[way]} 칸의 눈`,
    which: "어느 도미노인가요?",
    remove: "삭제",
  },
};
