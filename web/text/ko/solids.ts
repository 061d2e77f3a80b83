import type { solids as english } from "../en/solids";
import { briefName, type Labelled } from "../formats";
import { asObject, COLOURS, list, subject } from "./phrases";

const named = (pieces: Labelled[]) => `${list(pieces.map((one) => briefName(one, COLOURS)))} 조각`;

export const solids: typeof english = {
  way: (index, count) => `방법 ${index + 1}/${count}`,
  noWay: "맞는 곳 없음",
  view: "입체 모형. 끌거나 화살표 키로 돌려 보세요.",
  spread: "벌리기",
  peel: "한 층 걷어 내기",
  unpeel: "한 층 다시 덮기",
  unpeelAll: "모든 층 다시 덮기",
  layers: (shown, all) => `${shown}/${all}층`,
  flat: "층 펼치기",
  play: "쌓아 보기",
  pause: "일시 정지",
  add: "조각 하나 올리기",
  takeOff: "조각 하나 내리기",
  start: "시작",
  lift: (pieces) => `그대로는 안 들어가요. ${asObject(named(pieces))} 들어내고 함께 맞춰 넣으세요.`,
  hold: "혼자서는 서 있지 못하니 잡고 계세요.",
  awkward: "잡고 있거나 함께 넣어야 하는 조각이 있어요. 단계마다 알려 드려요.",
  unchecked: "조각이 많아서 하나씩 밀어 넣을 수 있는지는 확인하지 않았어요.",
  step: (count, all, piece) => `${count}/${all}: ${subject(piece)}`,
};
