import type * as english from "../en/sharing";
import { solutions, things } from "./phrases";

export const sharing: typeof english.sharing = {
  faults: {
    cut_off: [
      "링크가 잘렸어요",
      "끝부분이 없어요. 마지막 빗금까지 링크 전체를 복사하거나 퍼즐 파일을 요청하세요.",
    ],
    foreign: [
      "이 링크에는 퍼즐이 없어요",
      "오는 도중에 바뀌었거나 Promising이 만든 링크가 아니에요. 다시 보내 달라고 하세요.",
    ],
    newer: [
      "Promising을 업데이트해야 열리는 링크예요",
      "새로 고쳐서 최신 버전을 받거나 퍼즐 파일을 요청하세요.",
    ],
    oversized: ["링크가 너무 커요", "이 페이지가 보여 줄 수 있는 크기를 넘어요."],
  },

  notKept: {
    title: "여기서는 그 퍼즐을 풀 수 없어요",
    body: "미완성이거나, 너무 크거나, 다른 브라우저에 저장돼 있어요. 퍼즐을 보내려면 공유를 쓰세요.",
  },

  share: {
    withMoves: "내가 둔 수 포함",
    withMovesAbout: "링크, 파일, 그림에 지금 상태가 담겨요.",
    link: "이 퍼즐의 링크",
    copy: "링크 복사",
    send: "보내기…",
    copied: "링크를 복사했어요.",
    notCopied: "브라우저가 복사를 허용하지 않았어요. 링크를 선택해 두었으니 직접 복사하세요.",
    noLink: "링크에 담기에는 너무 커요. 대신 퍼즐 파일을 내려받으세요.",
    download: "내려받기",
    forms: { toml: "퍼즐 파일", dlx: "DLX 텍스트", svg: "SVG", png: "PNG" },
    fileName: "퍼즐",
    writing: "파일을 준비하는 중…",
    saved: (name) => `${name} 파일을 내려받았어요.`,
    noPicture: "브라우저가 그림을 만들지 못했어요. SVG를 써 보세요.",
    more: "더 보기",
    print: "인쇄",
    printNow: "해답 없이 인쇄",
    answering: "인쇄할 해답을 찾는 중…",
    noAnswer: "활동지에 해답은 빠져 있어요.",
    puzzLink: {
      copy: "puzz.link 주소 복사",
      address: "puzz.link 주소",
      writing: "주소를 준비하는 중…",
      copied: "puzz.link 주소를 복사했어요. 빈 판만 담겨 있어요.",
      unfit: "이 판은 puzz.link에 담을 수 없어요. 영역마다 한 덩어리여야 해요.",
    },
    edit: "사본 편집",
    editOwn: "편집",
    keep: "내 퍼즐에 보관",
    kept: "내 퍼즐에 넣었어요.",
    keptForNow: "이 브라우저에 저장되지 않아서, 페이지를 떠나면 사라져요.",
  },

  worksheet: {
    noSolution: "이 퍼즐에는 해답이 없어요.",
    cutOut: "오려서 쓰세요",
    build: "이 조각들을 만드세요",
    answer: (title) => `해답: ${title}`,
  },

  paste: {
    title: "퍼즐 붙여넣기",
    box: "텍스트로 쓴 퍼즐",
    placeholder: "붙여넣거나 입력하거나 파일이나 스크린샷을 끌어 놓으세요",
    fromClipboard: "붙여넣기",
    noClipboard: "브라우저가 허용하지 않았어요. 입력란에 직접 붙여넣으세요.",
    chooseFile: "파일 선택",
    tooLong: "1MB가 넘어요. 어떤 퍼즐도 그만큼 크지 않아요.",
    unreadable: "파일을 읽지 못했어요.",
    examples: "또는 예시를 써 보세요",
    readAs: "읽을 형식",
    readInstead: (form) => `${form} 형식으로 읽기`,
    forms: {
      toml: "퍼즐 파일",
      regions: "영역 퀸",
      queens: "퀸",
      tiling: "완성된 조각판",
      pieces: "판과 조각",
      edges: "변 맞추기 타일",
      csplib: "CSPLib 퀸",
      stars: "스타 배틀",
      dlx: "DLX 텍스트",
    },
    reading: "읽는 중…",
    problem: (cause) => `읽을 수 없어요. 풀이기의 영어 메시지: ${cause}`,
    tooLarge: "이 페이지에는 너무 큰 퍼즐이에요. py-solver 명령으로는 풀 수 있어요.",
    unshown: "퍼즐의 일부가 판에서 너무 멀리 있어 보여 줄 수 없어요.",
    placed: (moves) => `${things(moves)} 놓임`,
    play: "풀기",
    keep: "보관하고 풀기",
    linked: "퍼즐 링크예요.",
    openLink: "열기",
  },

  cover: {
    size: (items, options) =>
      `항목 ${things(items)}, 선택지 ${things(options)}의 정확한 덮개 문제예요. 놓아 볼 판은 없어요.`,
    total: (count) => (count === "0" ? "해답 없음" : solutions(count)),
    atLeast: (count) => `${solutions(count)} 이상`,
    timedOut: "시간 안에 해답을 찾지 못했어요",
    first: "첫 번째 해답",
    empty: "아무 선택지도 고르지 않아요.",
    more: (options) => `선택지가 ${things(options)} 더 있어요.`,
  },
};
