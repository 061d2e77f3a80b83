import type { dialogs as english } from "../en/dialogs";

const SPOILER = "해답이 하나뿐이라 히트맵을 켜면 답이 드러나요.";

export const dialogs: typeof english = {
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
    sound: ["소리와 진동", "둘 때마다 가볍게 톡 울려요."],
    scopes: {
      catalog: "퍼즐 모음에 적용돼요. 새로 만든 퍼즐과 오늘의 퍼즐은 설정이 따로 있어요.",
      generated: `새로 만든 퍼즐에 적용돼요. ${SPOILER}`,
      picture: "사진에서 읽은 퍼즐에 적용돼요.",
      daily: `오늘의 퍼즐에 적용돼요. ${SPOILER}`,
    },
  },
};
