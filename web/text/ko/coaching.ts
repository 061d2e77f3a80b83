import type { Text } from "../en";
import { cell, compact, marks, solutions } from "./phrases";

export const hints: Text["hints"] = {
  waiting: "힌트를 찾는 중…",
  choose: "궁금한 칸이나 조각을 누르세요.",
  chooseSquare: "궁금한 칸을 누르세요.",
  unavailable: "힌트에는 풀이기가 필요한데, 지금은 멈춰 있어요.",
  blockers: (places) => `비워 둘 칸: ${places.join("; ")}`,
  tile: (at) => `표시된 타일을 ${cell(at)}에 놓으세요.`,
  waysOut: "힌트를 누르면 빠져나갈 길이 나와요.",
  flipWouldHelp: "조각을 뒤집을 수 있다면 풀려요.",
  hopeless: "잘못 둔 게 아니에요. 원래 해답이 없는 퍼즐이에요.",
  wrongCrosses: (crosses, notes = 0) => `${marks(crosses, notes)}가 틀렸어요`,
  wrongCrossesToo: (crosses, notes = 0) => `${marks(crosses, notes)}도 틀렸어요`,
  whyCrosses: "X 표시한 칸을 쓰지 않고는 풀 수 없어요.",
  showCrosses: "어디인지 보기",
  explain: "풀이 보기",
  guide: "기법 안내",
};

export const heat: Text["heat"] = {
  count: compact,
  spoken: (count, partial) => solutions(count) + (partial ? " 이상" : ""),
  guess: (percent) => `~${percent}%`,
  spokenGuess: (percent) => `해답의 약 ${percent}%로 추정`,
  estimated: "해답이 너무 많아 비율을 어림했어요. 숫자가 있어도 막힐 수 있고, 없어도 될 수 있어요.",
  counting: "히트맵을 계산하는 중…",
  queen: "숫자는 그 칸에 퀸을 놓으면 남는 해답의 수예요.",
  star: "숫자는 그 칸에 별을 놓으면 남는 해답의 수예요.",
  pieces: "숫자는 들고 있는 조각이 그 칸을 덮는 해답의 수예요.",
  partial: "다 세지 못해서, 숫자 없는 칸도 될 수 있어요.",
  none: "어떤 수를 둬도 해답이 남지 않아요.",
};

export const assistance: Text["assistance"] = {
  title: "설정",
};
