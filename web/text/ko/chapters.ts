import type { chapters as english } from "../en/chapters";
import { subject } from "./phrases";

const marked = (isTile: boolean) => `표시된 ${isTile ? "타일" : "조각"}`;

export const chapters: typeof english = {
  hasTutorial: "안내",
  next: "다음 장",
  chapterDone: (next) => `이 장을 다 풀었어요! 다음은 ‘${next}’.`,
  seriesDone: "마지막 퍼즐이었어요. 요령을 모두 익혔어요!",
  tutorial: {
    twice: (count) => `표시된 칸을 두 번${count > 1 ? "씩" : ""} 누르세요.`,
    again: "한 번 더 누르세요.",
    cross: () => "동그라미를 눌러 X를 치세요.",
    place: (isTile) => `${marked(isTile)}을 점선 자리로 끌어다 놓으세요.`,
    turnFirst: (isTile, flips) =>
      `${marked(isTile)}을 누르고, 그림에 맞게 ${flips ? "뒤집고 " : ""}돌린 뒤 끌어다 놓으세요.`,
    nearly: "자리는 맞는데 방향이 달라요.",
    turn: (mayFlip) => `맞을 때까지 돌리기${mayFlip ? "나 뒤집기" : ""}를 누르세요.`,
    cell: "표시된 칸",
    blocks: {
      room: "별은 서로 닿을 수 없어서 2×2 블록이나 그 일부에는 하나만 들어가요.",
      share: (about, needs) =>
        `${subject(about)}에는 별 ${needs}개가 필요한데 빈칸이 블록 ${needs}개에 다 들어가요. 그러니 하나씩 놓여요.`,
      lone: "한 블록에는 그런 칸이 하나뿐이니 별은 바로 거기에 놓여요.",
      rings: "동그라미에 별을 놓으면 어느 한 블록에 별을 놓을 자리가 없어져요.",
    },
    sure: () => "그러니 어느 방법이 맞든 여기에는 별이 놓여요.",
    left: "그러면 이것만 남아요.",
    out: "그러니 이 칸은 비어요.",
    dots: "점은 퀸과 같은 행, 열, 영역이거나 퀸에 닿는 칸이에요.",
    astray: "아쉽지만 그 수는 안 돼요. 무르고 이어 가요.",
    ahead: "맞아요, 안내보다 앞섰어요. 그대로 풀거나, 무르고 요령을 보세요.",
    yourTurn: "이제 직접 해 봐요!",
    takeBack: "무르기",
    on: "다음",
    skip: "안내 건너뛰기",
  },
};
