import type { Deduction } from "../../generated/messages";
import type * as english from "../en/insights";
import { isPiece } from "../formats";
import { asObject, asTopic, subject } from "./phrases";

export const insightNames: typeof english.insightNames = {
  corner: "좁은 구석",
  covers: "확실한 칸",
  cut_off: "끊긴 공간",
  pocket: "빈틈",
  partner: "하나뿐인 짝",
  outwards: "바깥쪽으로",
  no_partner: "짝 없음",
};

export const insightIdeas: typeof english.insightIdeas = {
  corner: "구석이나 통로를 채울 수 있는 조각이 하나뿐이면, 그 조각은 다른 곳에 쓸 수 없어요.",
  covers: "한 조각이 어디에 놓여도 덮는 칸은 다른 조각이 쓸 수 없어요.",
  cut_off: "남은 조각으로 칸 수를 맞출 수 없는 공간을 끊어 내는 수는 틀린 수예요.",
  partner: "어떤 변에 맞는 타일이 하나만 남았다면, 그 타일은 그 변 옆에 놓여요.",
  outwards: "남은 타일 중에 짝이 없는 변은 빈칸을 향할 수 없어요.",
};

function waysLeft({ subjects: [about], trials }: Deduction): string {
  const ways = `${asObject(subject(about))} ${isPiece(about) ? "놓는" : "채우는"} 방법은`;
  return trials.length > 0 ? `${ways} ${trials.length + 1}가지예요.` : `${ways} 하나뿐이에요.`;
}

export const insights: typeof english.insights = {
  corner: ({ within: [piece] }) =>
    `어떻게 돌려도 점 찍힌 칸을 채울 수 있는 것은 ${subject(piece)}뿐이에요. 그러니 거기에 써야 해요.`,
  afterCorner: (step) =>
    `${asObject(subject(step.within[0]))} 점 찍힌 칸에 써야 하니, ${waysLeft(step)}`,
  place: ({ within: [piece], ways = [] }, index) =>
    `${asObject(subject(piece))} 놓을 자리는 ${ways.length}곳뿐이에요. ${index > 0 ? "여기도" : "여기가"} 그중 하나예요.`,
  covers: ({ within: [piece] }) =>
    `${asTopic(subject(piece))} 어디에 놓여도 점 찍힌 칸을 덮어요. 다른 조각은 그 칸을 쓸 수 없어요.`,
  afterCovers: (step) => `점 찍힌 칸은 ${subject(step.within[0])}의 자리이니, ${waysLeft(step)}`,
  tooSmall: (size) => `이렇게 놓으면 ${size}칸이 끊기는데, 어떤 조각도 들어가지 않아요.`,
  pocket: (size) =>
    `이렇게 놓으면 ${size}칸이 끊기는데, 남은 조각으로는 ${size}칸을 맞출 수 없어요.`,

  partner: ({ within: [tile] }, side) =>
    `표시된 변(${side})의 짝은 ${subject(tile)}에만 남았어요. 그러니 그 타일이 옆에 와야 해요.`,
  oneTurn: "맞는 방향은 하나뿐이에요.",
  afterPartner: (step) =>
    `${asTopic(subject(step.within[0]))} 표시된 변 옆에 와야 하니, ${waysLeft(step)}`,
  noPartner: (side) => `표시된 변(${side})은 남은 타일에 짝이 없어서 바깥쪽을 향해야 해요.`,
  failsToo: (number) => `남은 방법이 없으니 ${number}번 수도 안 돼요.`,
  marked: (cells) => `표시된 곳: ${cells}.`,
  left: "남은 조각",
};
