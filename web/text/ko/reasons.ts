import type { Reason, ReasonCode } from "../../generated/messages";
import { isPiece } from "../formats";
import { asObject, number, subject, things } from "./phrases";

export const reasons: Record<ReasonCode, (reason: Reason) => string> = {
  complete: () => "모두 딱 맞아요.",
  witness: () => "아직 완성할 수 있어요.",
  budget: () => "알아내기에는 시간이 모자랐어요.",
  no_option: ({ subject: about }) => {
    if (!about) return "더 둘 곳이 없어요.";
    if (isPiece(about)) return `${asObject(subject(about))} 놓을 곳이 없어요.`;
    if (about.kind === "cell") return `${subject(about)}에 들어갈 게 없어요.`;
    return `${subject(about)}에 안전한 칸이 없어요.`;
  },
  area: ({ numbers: [free, pieces] = [0, 0] }) =>
    `빈칸은 ${things(free)}인데 남은 조각은 ${number(pieces)}칸을 덮어요.`,
  wrong_halves: () => "남은 도미노의 숫자로는 표시된 영역의 규칙을 지킬 수 없어요.",
  few_borders: ({ numbers: [needed, left] = [0, 0] }) =>
    `테두리에 어두운 변이 ${things(needed)} 더 필요한데 남은 타일에는 ${things(left)}뿐이에요.`,
  pocket: ({ cells }) => `남은 조각으로는 갇힌 ${number(cells.length)}칸을 채울 수 없어요.`,
  colours: ({ numbers: [dark, light] = [0, 0] }) =>
    `체스판처럼 칠하면 검은 칸 ${things(dark)}, 흰 칸 ${things(light)}가 비어 조각과 맞지 않아요.`,
  partners: ({ numbers: [many, few] = [0, 0] }) =>
    `점마다 짝이 될 고리가 필요한데, 점은 ${things(many)}, 고리는 ${things(few)}뿐이에요.`,
  parity: ({ numbers: [dots] = [0] }) =>
    `점은 ${things(dots)}인데, 남은 조각은 합쳐서 점을 늘 ${dots % 2 ? "짝수" : "홀수"} 개만 덮어요.`,
  weights: ({ numbers: [total, bound] = [0, 0] }) =>
    `숫자의 합은 ${number(total)}인데, 남은 조각이 덮는 합은 늘 ${number(bound)} ${bound > total ? "이상이에요" : "이하예요"}.`,
  exhausted: ({ subject: about }) =>
    about
      ? `${asObject(subject(about))} 어떻게 ${isPiece(about) ? "놓아도" : "채워도"} 막혀요.`
      : "어떻게 이어 가도 막혀요.",
  attack: () => "표시된 말이 서로 공격해요.",
  off_board: () => "판 밖으로 나간 것이 있어요.",
  overlap: () => "두 조각이 겹쳐요.",
  wrong_shape: () => "모양이 틀린 조각이 있어요.",
  forbidden_turn: () => "규칙에 어긋나게 돌린 조각이 있어요.",
  too_many: () => "너무 많이 쓴 조각이 있어요.",
  mismatch: () => "표시된 변이 서로 맞지 않아요.",
  border: () => "표시된 변이 테두리와 맞지 않아요.",
  broken_rule: () => "표시된 영역이 규칙에 맞지 않아요.",
};
