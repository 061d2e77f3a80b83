import type { Text } from "../en";
import { clock } from "../formats";

export const maker: Text["maker"] = {
  level: "난이도",
  start: "새 퍼즐",
  challenge: "도전 과제",
  loading: "불러오는 중…",
  onlyAnswer: "하나뿐인 해답을 찾았어요.",
  unfetched: {
    title: "페이지를 불러오지 못했어요",
    body: "연결을 확인하고 다시 시도해 주세요.",
    retry: "다시 시도",
  },
  needs: {
    one: "해답은 하나예요. 영역이나 줄을 하나씩 살펴보세요.",
    emptying: "해답은 하나예요. 다른 영역이나 줄을 막아 버리는 칸을 찾아보세요.",
    two: "해답은 하나예요. 영역이나 줄 두 개를 함께 보세요.",
    more: "해답은 하나예요. 여러 영역이나 줄을 함께 세어 보세요.",
    whatIf: "해답은 하나예요. ‘여기 놓으면?’ 하고 생각해 보세요.",
    moreOrWhatIf: "해답은 하나예요. 여러 영역을 함께 세거나, ‘여기 놓으면?’ 하고 생각해 보세요.",
  },
  about: {
    easy: "해답은 하나예요. 언제나 확실한 다음 수가 있어요.",
    medium: "해답은 하나예요. 한 수 앞을 내다보세요.",
    hard: "해답은 하나예요. 몇 수 앞을 내다보세요.",
    expert: "해답은 하나예요. 이것저것 놓아 봐야 해요.",
  },
};

export const daily: Text["daily"] = {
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
  clock,
  result: "내 기록",
};
