import type { pictures as english } from "../en/pictures";
import { number, things } from "./phrases";

const SHRINK = "잘라 내거나 스크린샷으로 찍어 보세요.";

export const pictures: typeof english = {
  title: "내 사진",
  another: "다른 사진",
  reading: "사진을 읽는 중…",
  stopped: "사진을 아직 읽지 않았어요.",
  readAgain: "사진 읽기",
  faults: {
    heavy: (most) => `사진이 ${number(most)}MB를 넘어요. ${SHRINK}`,
    large: (most) => `사진이 ${number(100 * most)}만 화소를 넘어요. ${SHRINK}`,
    undecodable:
      "이 브라우저에서는 이 파일을 사진으로 열 수 없어요. 스크린샷 같은 PNG나 JPEG 파일을 써 보세요.",
  },
  notFound:
    "퀸 퍼즐, 스타 배틀, 숫자 도미노 판을 찾지 못했어요. 다른 퍼즐은 사진에서 읽을 수 없어요.",
  wholeScreen: "숫자 도미노는 판 전체와 모든 도미노가 나온 스크린샷이 필요해요.",
  isThere: "퀸 퍼즐이나 스타 배틀이에요",
  notThere: "그 모서리 안에서 판을 찾지 못했어요.",
  boards: {
    soFar: (count) => `사진을 읽는 중… 지금까지 판을 ${things(count)} 찾았어요.`,
    choose: (count) => `사진에 판이 ${things(count)} 있어요. 풀 판을 누르세요.`,
    board: (place) => `${place}번 판`,
    missed: "내 판이 표시되지 않았어요",
    another: "다른 판",
  },
  cures: {
    corners: "불분명한 칸이 많아요. 모서리와 크기를 확인하세요.",
    new_photo: "불분명한 칸이 많아요. 빛이 고른 곳에서 바로 위에서 선명하게 다시 찍어 보세요.",
    new_screenshot:
      "불분명한 칸이 많아요. 판을 가리는 것 없이 크게 띄우고 스크린샷을 다시 찍어 보세요.",
  },
  corners: {
    how: "고리 네 개를 퀸 퍼즐이나 스타 배틀 판의 모서리로 끌어다 놓으세요.",
    dented: "이 모서리로는 판 모양이 되지 않아요.",
    names: ["왼쪽 위 모서리", "오른쪽 위 모서리", "오른쪽 아래 모서리", "왼쪽 아래 모서리"],
    handle: (name, across, down) =>
      `${name}, 왼쪽에서 ${across}%, 위에서 ${down}%. 화살표 키로 옮겨요.`,
    rows: "크기",
    anyRows: "크기: 자동",
    cancel: "취소",
    read: "판 읽기",
  },
  level: (level) => `난이도: ${level}.`,
  counts: {
    one: "이 판은 해답이 하나예요.",
    many: (count) => `이 판은 해답이 ${things(count)}예요.`,
    atLeast: (count) => `이 판은 해답이 ${things(count)} 이상이에요.`,
    none: "해답이 없는 판이에요. 잘못 읽은 칸이 있나요?",
    unknown: "제한 시간 안에 해답을 세지 못했어요.",
  },
  how: "잘못 읽은 칸이 있으면 눌러서 고치세요.",
  doubtful: "잘못 읽었을 수 있음",
  doubts: (count) => `“?” 표시한 칸 ${things(count)}는 잘못 읽었을 수 있어요. 눌러서 확인하세요.`,
  replaces: "이 판에서 하던 게임은 실행 취소로 돌아갈 수 있어요.",
  correct: (cell) => `${cell} 고치기`,
  correctPiece: "조각 고치기",
  whole: "사진 전체",
  adjust: "모서리와 크기",
  play: "풀기",
  queens: {
    marks: { empty: "빈칸", cross: "X", queen: "퀸", star: "별" },
    itsRegion: "이 칸의 영역",
    region: (name) => `${name} 영역`,
    newRegion: "새 영역",
    stars: "별",
    starsOption: (stars) => `행마다 ${stars === 1 ? "퀸" : "별"} ${things(stars)}`,
    tooFew: (count, size) =>
      `영역이 ${things(size)} 필요한데 ${things(count)}뿐이에요. 빠진 영역의 칸을 누른 뒤 +를 누르세요.`,
    tooMany: (count, size) =>
      `영역이 ${things(size)} 필요한데 ${things(count)}예요. 남는 영역의 칸을 다른 영역으로 옮기세요.`,
  },
};
