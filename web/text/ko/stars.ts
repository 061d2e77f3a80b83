import type { stars as english } from "../en/stars";
import { things } from "./phrases";

const COUNTS = ["두", "세", "네", "다섯", "여섯"];
export const UNITS = { row: "행", column: "열", region: "영역" };

export const stars: typeof english = {
  name: (count) => `별 ${COUNTS[count - 2]} 개`,
  rules: (count) => `행, 열, 영역마다 별 ${COUNTS[count - 2]} 개. 서로 닿으면 안 돼요.`,
  firstTime: "한 번 누르면 X, 두 번 누르면 별.",
  key: "별 놓기 또는 치우기",
  placed: (placed, all) => `별 ${things(all)} 중 ${things(placed)}`,
  touch: "표시된 별들이 서로 닿아 있어요.",
  crowd: (unit, count) => `한 ${UNITS[unit]}에 별이 ${things(count)}보다 많아요.`,
  star: "별",
  inCell: "별",
};
