import type { dialogs as english } from "../en/dialogs";
import { COLOURS, number, solutions, things } from "./phrases";

export const dialogs: typeof english = {
  help: {
    keys: "키보드",
    queens: [
      "칸을 누르면 퀸이 놓이고, 다시 누르면 치워져요. 퀸을 끌어서 옮길 수도 있어요.",
      "칸 위로 끌거나 오른쪽 클릭을 하면 X 표시가 돼요.",
    ],
    regions: [
      "칸을 한 번 누르면 X, 두 번 누르면 퀸, 세 번 누르면 빈칸이 돼요.",
      "칸 위로 끌면 여러 칸에 X 표시가 돼요.",
    ],
    flat: [
      "조각을 판으로 끌거나, 조각을 누른 뒤 칸을 누르세요.",
      "놓인 조각은 눌러서 집거나 판 밖으로 끌어낼 수 있어요.",
    ],
    painting: "실제 퍼즐을 옮겨 오려면 조각을 집지 말고 칸을 칠하세요.",
    turning: "조각을 돌리려면 조각함에서 다시 누르거나 판에서 오른쪽 클릭을 하세요.",
    cubes: [
      "조각을 고른 뒤, 입체나 어느 층에서든 그 조각이 채울 칸을 누르세요.",
      "또는 놓을 수 있는 방법을 넘겨 보고 놓기를 누르세요.",
      "놓인 조각은 눌러서 집을 수 있어요.",
      "입체를 끌면 돌아가요. 옆의 화살표로 층을 걷어 낼 수 있어요.",
    ],
    move: ["화살표 키", "판 위에서 이동"],
    press: ["Enter, Space", "칸 누르기"],
    stars: "칸을 한 번 누르면 X, 두 번 누르면 별, 세 번 누르면 빈칸이 돼요.",
  },
  howTo: [
    "힌트는 볼 곳, 이유, 할 일을 차례로 알려 줘요. 적용을 누르면 대신 둬 줘요.",
    "궁금한 칸이나 조각이 있나요? 돋보기를 누르고 골라 보세요.",
    "풀이 보기는 게임을 그대로 둔 채 해답까지 한 단계씩 보여 줘요.",
  ],
  letters: ["글자 단축키", "음성 입력이나 화면 낭독기와 겹치면 끄세요."],
  assistance: {
    live: ["바로 확인", "둘 때마다 아직 풀 수 있는지 알려 줘요. 끄면 확인을 누를 때만 알려 줘요."],
    heat: ["히트맵", "다음 수마다 해답이 몇 개 남는지 보여 줘요."],
    autoCross: ["자동 X 표시", "퀸이나 별 때문에 쓸 수 없는 칸에 X를 쳐 줘요."],
    timer: ["시간 표시", "표시하지 않아도 시간은 기록돼요."],
    sound: ["소리와 진동", "둘 때마다 가볍게 톡 울려요."],
    spoiler: "켜면 답이 드러나니 조심하세요.",
    everywhere: "모든 퍼즐에서",
    scopes: {
      catalog: "퍼즐 모음에서",
      generated: "퍼즐 길과 새 퍼즐에서",
      picture: "사진에서 읽은 퍼즐에서",
      daily: "오늘의 퍼즐에서",
    },
  },
  colours: {
    title: "조각 색",
    how: "내 퍼즐과 똑같이 맞춰요. 조각을 누르고 색을 고르세요.",
    of: (name) => `${name} 조각의 색`,
    reset: "원래 색으로",
    names: COLOURS,
  },
  solutions: {
    none: "여기서는 해답이 없어요.",
    total: (count) => `여기서 이어지는 ${solutions(count)}`,
    atLeast: (count) => `여기서 이어지는 ${solutions(count)} 이상`,
    distinct: (count) => `돌리거나 뒤집은 것을 빼면 ${things(count)}`,
    inAll: (count) => `모두 ${solutions(count)}`,
    atLeastInAll: (count) => `모두 ${solutions(count)} 이상`,
    onlyDistinct: "서로 다른 것만",
    distinctSoFar: (count) => `돌리거나 뒤집은 것을 빼면 ${things(count)} 이상`,
    guard: "해답을 보면 푸는 재미가 줄 수 있어요.",
    reveal: "해답 보기",
    searching: "찾는 중…",
    timedOut: "시간 안에 더는 찾지 못했어요.",
    previous: "이전 해답",
    next: "다음 해답",
    own: "내 해답",
    position: (index, count) => `해답 ${number(index + 1)}${count ? ` / ${number(count)}` : ""}`,
  },
};
