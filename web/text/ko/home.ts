import type * as English from "../en/home";
import { clock } from "../formats";
import { fullDate, number, things } from "./phrases";

export const home: typeof English.home = {
  putAway: (title) => `${title} 치워 두기`,
  isAway: "치워 뒀어요. 저장은 그대로예요.",
  showAway: (games) => `치워 둔 게임 ${things(games)}`,
  showAll: (games) => `${things(games)} 모두 보기`,
  showFewer: "접기",
  haveToy: "실물 퍼즐이 있어요",
  boards: (boards) => `판 ${boards}개`,
  editions: (editions) => `${editions}종`,
  tiles: "그림 타일 아홉 장",
  tilesAbout: "내 타일을 입력하고 해답을 봐요",
  endless: "한 판 더?",
  endlessAbout: "원하는 만큼 얼마든지",
  collection: "퍼즐 모음",
  search: "퍼즐 찾기",
  ways: { daily: "오늘의 매일 데일리", endless: "무한 한 판 더" },
  toyWords: "나무 원목 퍼즐 장난감 보드게임",
  calendarWords: "캘린더 날짜 달력퍼즐",
  drawIt: "직접 그리기",
  found: (puzzles) =>
    puzzles
      ? `퍼즐 ${things(puzzles)}`
      : "그런 퍼즐은 없어요. 장난감이라면 그림으로 찾거나 직접 그려 보세요.",
  doors: {
    puzzles: { title: "더 많은 퍼즐", about: "무한 플레이, 퍼즐 모음, 검색" },
    learn: { title: "배우기", about: "풀이 기법과 백트래킹" },
    make: { title: "직접 만들기", about: "퍼즐을 그리거나 붙여넣어요" },
  },
  owned: (puzzles) => `내 퍼즐 ${things(puzzles)}`,
  drawAbout: "빈 판에 직접 그려요",
  pasteAbout: "글이나 파일에서 가져와요",
  booklet: "퍼즐 책 인쇄",
  bookletAbout: "여러 퍼즐을 해답과 함께",
  guideAbout: "실제 판에서 한 단계씩 살펴봐요",
  order: "종류와 크기 고르기",
  orderAbout: "대부분 바로 열려요. 크고 어려운 판은 1분쯤 걸릴 수 있어요.",
};

function help({ hints, checked, helped }: English.Score): string {
  if (helped && hints === 0) return "도움 받음";
  const used = hints === 0 ? "힌트 없음" : `힌트 ${number(hints)}번`;
  return checked ? `${used} · 확인 사용` : used;
}

const score = (won: English.Score) => `${clock(won.seconds)} · ${help(won)}`;

export const days: typeof English.days = {
  calendar: "달력",
  early: {
    title: "아직이에요!",
    body: "그 퍼즐은 그날이 되면 열려요. 오늘의 퍼즐은 준비돼 있어요.",
  },
  leftOver: (days) =>
    days === 1 ? "날이 바뀌었어요. 이건 어제의 퍼즐이에요." : "이건 지난날의 퍼즐이에요.",
  finishBy: (hour) => `${hour}시까지 풀면 연속 기록이 이어져요`,
  todays: "오늘의 퍼즐 풀기",
  won: "이미 푼 퍼즐이에요.",
  result: "내 기록",
  today: "오늘",
  date: fullDate,
  play: "시작",
  begun: "이어서",
  streak: (days) => `${number(days)}일 연속`,
  score,
  help,
  solvedOn: (day, solved, all) => `${fullDate(day)}: ${things(all)} 중 ${things(solved)} 해결`,
  earlier: "이전 달",
  later: "다음 달",
  legend: "놓친 날도 풀 수 있어요. 연속 기록은 그날 풀어야 늘어요.",
  time: "시간",
  hints: "힌트",
  streakLabel: "연속",
  first: "첫 기록이에요. 다음엔 더 빨리 풀어 봐요!",
  faster: (by, usual) => `평소(${clock(usual)})보다 ${clock(by)} 빨라요!`,
  slower: (by, usual) => `평소(${clock(usual)})보다 ${clock(by)} 더 걸렸어요.`,
  helped: "도움을 조금 받았어요.",
  asUsual: "딱 평소만큼 걸렸어요.",
  late: "지난 퍼즐이라 연속 기록에는 들어가지 않아요.",
  next: (name) => `다음 퍼즐: ${name}`,
  allDone: "오늘의 퍼즐을 다 풀었어요. 내일 또 만나요!",
  countdown: "새 퍼즐까지",
  copy: "기록 복사",
  send: "공유",
  copied: "복사했어요.",
  notCopied: "여기서는 복사가 막혀 있어요. 글을 직접 선택하세요.",
  another: "비슷한 퍼즐 하나 더",
};

export const making: typeof English.making = {
  title: "퍼즐을 만드는 중",
  slow: "드문 퍼즐이라 1분쯤 걸릴 수 있어요.",
  mayDiffer: "예전 링크라서 똑같은 퍼즐이 아닐 수도 있어요.",
  cancel: "취소",
  failed: "그 퍼즐은 만들지 못했어요",
  advice: "다시 해 보거나, 다른 크기나 난이도를 골라 보세요.",
  generator: "퍼즐",
  generators: {
    regions: "퀸",
    "two-stars": "별 두 개",
    "three-stars": "별 세 개",
    queens: "퀸 완성하기",
    edges: "변 맞추기",
    pips: "숫자 도미노",
  },
  sizes: { pips: (size) => `도미노 ${size}개` },
  stopped: "새 퍼즐은 만들 수 없지만, 준비된 퍼즐이 있어요.",
  playReady: "준비된 퍼즐 풀기",
};
