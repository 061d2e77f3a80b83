import type * as en from "../en/pips";
import { cell, list, things } from "./phrases";

export const pips: typeof en.pips = {
  name: "숫자 도미노",
  rules: "도미노를 모두 놓으세요. 꼬리표는 그 영역의 합이에요.",
  signs: { equal: "‘=’는 모두 같게.", different: "‘≠’는 모두 다르게." },
  size: (dominoes) => `도미노 ${things(dominoes)}`,
  firstTime: "도미노를 끌어 놓으세요. 두 번 누르면 돌아가요.",
  help: [
    "<5나 >5 같은 꼬리표는 합이 그 수보다 작거나 커야 한다는 뜻이에요. 점선 칸에는 어떤 수든 올 수 있어요.",
    "꼬리표의 흰 부분은 지금까지의 합이고, 규칙을 채우면 체크 표시로 바뀌어요.",
    "도미노를 판으로 끌거나, 도미노를 누른 뒤 칸을 누르세요. 놓인 도미노를 누르면 다시 집어요.",
    "아직 놓지 않은 도미노는 한 번 더 누르면 돌아가요. 판 위에서는 돌리기 버튼이나 오른쪽 클릭을 쓰세요. 한쪽을 축으로 돌거나 양 끝이 자리를 바꿔요.",
  ],

  domino: ([first, second]) => `도미노 ${first}–${second}`,
  theDomino: ([first, second]) => `${first}–${second} 도미노`,
  theRegion: (rule, at) => `${at ? `${cell(at)}의 ` : ""}‘${rule}’ 영역`,

  reasons: {
    broken: {
      sum: (target) => `표시된 영역의 합을 ${target}에 맞춰야 해요.`,
      less: (target) => `표시된 영역의 합은 ${target}보다 작아야 해요.`,
      more: (target) => `표시된 영역의 합은 ${target}보다 커야 해요.`,
      equal: () => "표시된 영역의 수는 모두 같아야 해요.",
      different: () => "표시된 영역의 수는 모두 달라야 해요.",
    },
    unfillable: "남은 도미노로는 표시된 영역의 규칙을 지킬 수 없어요.",
    area: (free, halves) => `빈칸은 ${things(free)}인데, 남은 도미노는 ${halves}칸을 덮어요.`,
    odd: (cells) =>
      cells === 1
        ? "표시된 칸 옆에 빈칸이 없어요."
        : `표시된 틈은 ${cells}칸, 홀수라서 도미노로 채울 수 없어요.`,
    off_board: "도미노가 판을 벗어났어요.",
    overlap: "도미노 두 개가 겹쳐요.",
    wrong_shape: "도미노의 양쪽이 붙어 있지 않아요.",
    too_many: "표시된 것과 같은 도미노는 남아 있지 않아요.",
  },

  lying: ([first, second], isUpright) =>
    isUpright ? `도미노, 위 ${first}, 아래 ${second}` : `도미노, 왼쪽 ${first}, 오른쪽 ${second}`,
  sides: ["왼쪽", "오른쪽", "위쪽", "아래쪽"],
  half: (number, side, domino) => `${number}, ${domino}의 ${side}`,
  noRule: "규칙 없음",
  demands: {
    sum: (target) => `합 ${target}`,
    less: (target) => `합 ${target} 미만`,
    more: (target) => `합 ${target} 초과`,
    equal: () => "모두 같은 수",
    different: () => "모두 다른 수",
  },
  states: { met: "충족", broken: "위반" },
  total: (total) => `현재 합 ${total}`,
  holds: (numbers) => `놓인 수 ${list(numbers.map(String))}`,
  empty: (cells) => `빈칸 ${things(cells)}`,
};
