import type { toys as english } from "../en/toys";
import { asObject, subjects } from "./phrases";

export const toys: typeof english = {
  title: "어떤 퍼즐인가요?",
  about: "조각을 판에 똑같이 놓아 보세요. 끝까지 풀 수 있는지 알려 드려요.",
  fits: (names) => `${names.join(", ")} 제품에 맞아요`,
  other: "없나요? 직접 그려요",
  noTie: "저희는 이 제품들의 제조사와 아무 관계가 없어요. 제품 이름은 각 제조사의 것이에요.",

  board: "판 고르기",
  boards: {
    tray: "상자",
    triangle: "삼각형",
    diagonal: "대각선",
    pyramid: "피라미드",
    cube: "큐브",
    steps: "계단",
    bathtub: "욕조",
  },

  edition: "내 달력 고르기",
  editionAbout: "조각이 같은 것을 고르세요. 기억해 둘게요.",
  date: "날짜",
  playDate: "이 날짜로 풀기",
  month: "월",
  day: "일",
  weekday: "요일",

  blockers: "말뚝",
  tapBlockers: (placed, all) =>
    placed < all
      ? `말뚝이 있는 칸을 누르세요. ${all}개 중 ${placed}개.`
      : "다 꽂았어요. 누르면 빠져요.",
  blocker: "말뚝",
  liftAll: "모두 빼기",
  roll: "주사위 굴리기",
  play: "시작",

  pieces: "조각",
  length: "길이",
  chosen: (chosen, all) => `${all}개 중 ${chosen}개를 골랐어요.`,
  allChosen: "다 골랐어요. 누르면 빠져요.",
  deal: "조각 받기",
  dealing: "풀리는 조각을 찾고 있어요…",

  climb: {
    enter: "쉬운 사다리 오르기",
    resume: "사다리 이어 오르기",
    title: (toy) => `사다리: ${toy}`,
    choose: "단계 고르기",
    step: (step) => `${step}단계`,
    copy: (missing) => `내 퍼즐에 똑같이 놓거나 여기서 풀어요. 조각 ${missing}개가 빠져 있어요.`,
    build: "시작 배치 쌓기",
    won: (step, all) => `${all}단계 중 ${step}단계를 풀었어요.`,
    top: "꼭대기에 올랐어요! 이제 빈 판에서 풀어 보세요.",
    next: "다음 단계",
    whole: "빈 판",
  },

  lock: "시작 배치로 고정",
  unlock: "고정 풀기",
  mend: "풀고 고치기",
  miscopied: "이 시작 배치는 해답이 없어요. 잘못 옮긴 것 같아요.",
  likeliest: (pieces) => `${asObject(subjects(pieces))} 먼저 확인하세요.`,
};
