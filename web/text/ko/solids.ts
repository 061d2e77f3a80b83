import type { solids as english } from "../en/solids";
import { subject } from "./phrases";

export const solids: typeof english = {
  way: (index, count) => `방법 ${index + 1}/${count}`,
  noWay: "맞는 곳 없음",
  view: "입체 모형. 끌거나 화살표 키로 돌려 보세요.",
  spread: "벌리기",
  peel: "한 층 걷어 내기",
  unpeel: "한 층 다시 덮기",
  layers: (shown, all) => `${shown}/${all}층`,
  flat: "층 펼치기",
  play: "쌓아 보기",
  pause: "일시 정지",
  add: "조각 하나 올리기",
  takeOff: "조각 하나 내리기",
  start: "시작",
  step: (count, all, piece) => `${count}/${all}: ${subject(piece)}`,
};
