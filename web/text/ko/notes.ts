import type { notes as english } from "../en/notes";

export const notes: typeof english = {
  tool: "메모",
  help: "메모를 켜고 이웃한 칸들 위로 끌거나 차례로 누르면 ‘이 안에 딱 하나’라는 표시가 돼요. 메모를 누르면 지워져요.",
  sweep: "메모 그리기",
  keep: "메모로 남기기",
  inCell: (number) => `메모 ${number}`,
  added: (cells) => `메모: ${cells}.`,
  gone: (cells) => `사라진 메모: ${cells}.`,
  wrongAt: (cells) => `틀린 메모: ${cells}.`,
  why: "표시한 것을 모두 만족하는 해답이 없어요.",
  look: "테두리 친 메모를 보세요.",
};
