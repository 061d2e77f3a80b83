import type { ranges as en } from "../en/ranges";

export const ranges: typeof en = {
  free: "더 놓을 수 없을 때까지 조각을 놓으세요. 빈칸이 남아도 돼요.",
  gaps: "빈칸이 남아도 돼요.",
  fill: "판을 채우세요.",
  needed: (pieces) => `꼭 써야 하는 조각: ${pieces}.`,
  area: (free, needed) => `꼭 써야 하는 조각은 ${needed}칸인데, 남은 자리는 ${free}칸이에요.`,
};
