import type { Text } from "../en";
import { clock } from "../formats";

export const maker: Text["maker"] = {
  series: { regions: "영역 퀸", stars: "별 두 개", tiles: "조각", edges: "변 맞추기" },
  generator: "퍼즐",
  level: "난이도",
  generators: {
    regions: "영역 퀸",
    "two-stars": "별 두 개",
    "three-stars": "별 세 개",
    queens: "퀸 완성하기",
    edges: "변 맞추기",
  },
  start: "새 퍼즐",
  challenge: "도전 과제",
  making: "퍼즐을 만드는 중",
  slow: "이 난이도의 퍼즐은 드물어서 1분쯤 걸릴 수 있어요.",
  mayDiffer: "링크에 시드만 있어서, 처음 만들어진 퍼즐과 다를 수 있어요.",
  cancel: "취소",
  unfetched: {
    title: "퍼즐을 불러오지 못했어요",
    body: "연결을 확인하고 다시 시도해 주세요.",
    retry: "다시 시도",
  },
  failed: "그런 퍼즐을 찾지 못했어요",
  advice:
    "판에 따라 없는 난이도도 있고, 드문 난이도도 있어요. 다시 해 보거나 다른 크기나 난이도를 고르세요.",
  needs: {
    one: "해답은 하나. 영역이나 줄을 하나씩 살펴보세요.",
    emptying: "해답은 하나. 영역이나 줄의 자리를 모두 없애는 칸을 찾으세요.",
    two: "해답은 하나. 영역이나 줄 두 개를 함께 봐야 해요.",
    more: "해답은 하나. 여러 영역이나 줄에 걸쳐 세어야 해요.",
    whatIf: "해답은 하나. 짧게 가정해 봐야 해요.",
    moreOrWhatIf: "해답은 하나. 여러 영역이나 줄을 함께 보거나 짧게 가정해 봐야 해요.",
  },
  about: {
    easy: "해답은 하나. 매 단계마다 둘 수가 하나뿐인 곳이 있어요.",
    medium: "해답은 하나. 한 수 앞까지 내다보며 안 되는 수를 지워야 해요.",
    hard: "해답은 하나. 이어지는 외길 수를 짧게 따라가야 해요.",
    expert: "해답은 하나지만, 간단한 규칙만으로는 풀리지 않아요.",
  },
};

export const daily: Text["daily"] = {
  names: {
    regions: "매일 영역 퀸",
    stars: "매일 별 두 개",
    tiles: "매일 조각",
    edges: "매일 변 맞추기",
  },
  calendar: "달력",
  early: {
    title: "아직이에요!",
    body: "그 퍼즐은 그날이 되면 열려요. 오늘의 퍼즐은 준비돼 있어요.",
  },
  overnight: "날이 바뀌었어요. 이건 아직 어제의 퍼즐이에요.",
  clock,
  timer: "타이머 표시",
  result: "내 기록",
};
