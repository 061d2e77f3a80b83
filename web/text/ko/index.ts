/** Korean, model-made. */
import type { Text } from "../en";
import { clock } from "../formats";
import { assistance, heat, hints } from "./coaching";
import { maker } from "./modes";
import { notes } from "./notes";
import { own, storage } from "./own";
import { cell, list, month, number, solutions, things, weekday } from "./phrases";
import { puzzles } from "./puzzles";
import { reasons } from "./reasons";
import { stars } from "./stars";

export * from "./dialogs";
export { insights } from "./insights";
export * from "./pips";
export { pipsHints } from "./pipsHints";
export * from "./ranges";
export * from "./solids";
export * from "./teaching";
export * from "./times";
export * from "./toys";

export const text: Text = {
  name: "Promising",
  pageTitle: (title) => `${title} · Promising`,
  number,
  month,
  weekday,
  clock,
  back: "뒤로",
  close: "닫기",
  dismiss: "알림 닫기",
  language: "언어",
  update: { ready: "새 버전이 준비됐어요. 게임은 그대로 남아요.", take: "업데이트" },
  puzzles,

  gallery: {
    tagline: "아직 풀 수 있는지 언제든 알려 주는 퍼즐.",
    progress: (solved, all) => `${things(all)} 중 ${things(solved)} 해결`,
    solved: "해결",
    exhibit: "풀 수 없는 퍼즐! 왜일까요?",
    levels: { easy: "쉬움", medium: "보통", hard: "어려움", expert: "전문가" },
    kinds: {
      queens: "체스 퀸",
      regions: "퀸",
      edges: "변 맞추기",
      square: "조각",
      hex: "육각형",
      triangle: "삼각형",
      cube: "정육면체",
      ball: "구슬",
    },
    footer:
      "풀이기는 브라우저 안에서 파이썬으로 돌아가요. 기기 밖으로는 아무것도 보내지 않아요. 번역은 언어 모델이 했어요.",
    about: "소개",
    notices: "라이선스",
  },

  learn: {
    title: "백트래킹 배우기",
    tagline: "짧은 수업 일곱 개로 탐색 과정을 지켜보세요",
    lessons: {
      "rising-rows": "멈출 때를 알기",
      queens: "퀸과 트리",
      orders: "순서의 목록",
      "wasted-work": "헛수고",
      race: "네 가지 탐색의 경주",
      "your-own": "직접 검사 작성하기",
      workbench: "어떤 문제든",
    },
    showSearch: "탐색 보기",
    unloaded: "이 부분을 불러오지 못했어요. 연결을 확인하고 새로 고치세요.",
  },

  share: { title: "공유" },

  missing: { title: "그런 퍼즐은 없어요", body: "링크에 오타가 있거나 잘렸을 수 있어요." },
  linkFaults: {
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

  play: {
    gallery: "모든 퍼즐",
    more: "더 보기",
    board: "판",
    zoom: "확대",
    queensTitle: (size) => `퀸 ${things(size)}`,
    size: "판 크기",
    sizeOption: (size) => `${size} × ${size}`,
    hint: "힌트",
    skip: "이유 건너뛰기",
    ask: "칸이나 조각에 대해 묻기",
    check: "확인",
    undo: "실행 취소",
    redo: "다시 실행",
    restart: "처음부터",
    analyse: "분석",
    review: "복기",
    next: "다음 퍼즐",
    tray: "조각",
    copies: (left) => `×${left}`,
    queensPlaced: (placed, size) => `퀸 ${things(size)} 중 ${things(placed)}`,
  },

  trial: {
    begin: "시도",
    keep: "확정",
    discard: "버리기",
    isOn: "시도 중: 확정하거나 버릴 때까지 모두 연필로 표시돼요.",
    kept: "시도를 확정했어요.",
    discarded: "시도를 버렸어요.",
    ended: "시도가 끝났어요.",
    pencilled: "연필 표시",
    crossOut: { queen: "첫 퀸 자리에 X 표시", star: "첫 별 자리에 X 표시" },
  },

  cellNames: {
    printed: (caption) => `“${caption}” 칸`,
    counted: (row, place) => `${row}행 왼쪽에서 ${place}번째 칸`,
  },

  sizes: {
    tiling: (cells, pieces) => `${number(cells)}칸, 조각 ${things(pieces)}`,
    edges: (tiles) => `타일 ${things(tiles)}`,
  },

  keyNames: {
    ArrowUp: "↑",
    ArrowRight: "→",
    ArrowDown: "↓",
    ArrowLeft: "←",
    Escape: "Esc",
    Backspace: "백스페이스",
  },

  tools: {
    turn: "돌리기",
    flip: "뒤집기",
    putBack: "치우기",
    takeNext: "다음 조각 집기",
    shift: ["모두 위로", "모두 오른쪽으로", "모두 아래로", "모두 왼쪽으로"],
    queen: "퀸 놓기 또는 치우기",
    cross: "X 표시하기 또는 지우기",
    previousWay: "이전 방법",
    nextWay: "다음 방법",
    place: "놓기",
    done: "완료",
    otherPieces: "다른 조각",
    rubOut: "지우기",
  },

  cubes: {
    layer: (layer) => (layer === 0 ? "1층 (바닥)" : `${layer + 1}층`),
  },

  verdicts: {
    pending: "확인 중…",
    unchecked: "아직 확인하지 않았어요",
    promising: "풀 수 있음",
    dead_end: "막다른 길",
    conflict: "충돌",
    solved: "해결!",
    unknown: "알 수 없음",
    hopeless: "막다른 길: 해답이 없어요",
    left: (count) => `${solutions(count)} 남음`,
    atLeast: (count) => `${solutions(count)} 이상`,
    counting: (count) => `${things(count)} 이상…`,
    withTurns: (count, all) => `${count} (판을 돌리면 ${things(all)})`,
    separator: ": ",
  },

  reason: (reason) => reasons[reason.code](reason),

  dominoColours: ([dark, light]) =>
    `도미노는 검은 칸과 흰 칸을 하나씩 덮는데, 검은 칸 ${things(dark)}와 흰 칸 ${things(light)}가 비어 있어요.`,
  queenClashes: {
    line: "표시된 퀸들이 같은 행이나 열에 있어요.",
    touch: "표시된 퀸들이 서로 닿아 있어요.",
    region: "표시된 퀸들이 같은 영역에 있어요.",
    attack: "표시된 퀸들이 서로 공격해요.",
  },

  solver: {
    loading: "풀이기를 불러오는 중",
    meanwhile: "먼저 시작해도 돼요.",
    failed: "풀이기가 멈췄어요",
    undelivered: "풀이기를 받지 못했어요",
    unstartable: "여기서는 풀이기를 쓸 수 없어요",
    needs: "WebAssembly가 필요해요. 퍼즐은 계속 풀 수 있어요.",
    kept: "게임은 계속할 수 있어요.",
    retry: "다시 시도",
    refused: (cause) => `풀이기가 다룰 수 없는 퍼즐이에요: ${cause}`,
  },

  hints,
  heat,
  assistance,
  maker,
  own,
  storage,
  stars,
  notes,

  refusals: {
    given: "처음부터 놓여 있던 거라 옮길 수 없어요.",
    blocked: "막힌 칸이에요.",
    no_room: "거기에는 안 들어가요.",
    no_room_to_turn: "여기서는 자리가 없어서 조각을 집어 들었어요.",
    no_other_way: "여기서는 다르게 놓을 수 없어요.",
    taken: "다른 조각이 있어요. 빈칸을 누르거나 이 조각을 먼저 치우세요.",
    empty_hand: "먼저 조각함에서 조각을 고르세요.",
    paint_more: "조각이 덮는 나머지 칸을 칠하거나 조각함에서 조각을 집으세요.",
    paint_on: "조각을 놓았어요. 더 크게 하려면 이어서 칠하고, 아니면 완료를 누르세요.",
    paint_likely: "조각을 놓았어요. 이게 아니면 이어서 칠하거나 ‘다른 조각’을 누르세요.",
    paint_which:
      "다른 조각으로도 읽혀요. 테두리 친 조각이 맞나요? ‘완료’나 ‘다른 조각’을 누르세요.",
    noting: "딱 하나가 들어갈 칸들 위로 끄세요. 메모를 누르면 지워져요.",
    numbering: "빈칸을 누른 뒤, 들어갈 수 있는 숫자를 누르세요.",
    zoomed: "두 손가락으로 밀거나 스크롤해서 판을 움직이세요.",
    no_such_piece: "그런 모양의 조각은 남아 있지 않아요. 칸을 누르면 지워져요.",
  },

  rules: {
    queens: "두 퀸이 같은 행, 열, 대각선에 있으면 안 돼요.",
    regions: "행, 열, 영역마다 퀸 하나. 서로 닿으면 안 돼요.",
    exact: "모든 조각으로 판을 채우세요.",
    gaps: "모든 조각을 놓으세요. 몇 칸은 비어요.",
    spares: "판을 채우세요. 조각 몇 개는 남아요.",
    same: "맞닿는 변이 같아야 해요.",
    opposite: "같은 동물의 머리와 꼬리를 이어 주세요.",
    border: "어두운 변은 테두리 쪽으로.",
    turns: {
      flip: "돌리고 뒤집어도 돼요.",
      rotate: "돌려도 되지만 뒤집으면 안 돼요.",
      none: "돌리면 안 돼요.",
    },
    solid: "조각을 집고 채울 칸을 누르세요.",
    tileTurns: { rotate: "돌려도 돼요.", none: "돌리면 안 돼요." },
  },

  firstTime: {
    queens: "칸을 누르면 퀸이 놓여요.",
    regions: "한 번 누르면 X, 두 번 누르면 퀸.",
    flat: "조각을 끌어 놓거나 칸을 칠하세요.",
    cubes: "입체를 눌러 조각을 칠해도 돼요.",
    edges: "타일을 칸으로 끌어 놓으세요.",
    next: "아직 풀 수 있는지 알려 드릴게요. 막히면 힌트를 누르세요.",
    check: "확인을 누르면 아직 풀 수 있는지 알려 드려요. 막히면 힌트를 누르세요.",
  },

  help: {
    title: "게임 방법",
  },

  solutions: {
    title: "해답",
    counting: "세는 중…",
  },

  spoken: {
    cell,
    cells: (cells) => cells.map(cell).join("; "),
    facts: list,
    sentences: (sentences) => sentences.join(" "),
    empty: "비어 있음",
    queen: "퀸",
    given: "주어짐",
    blocked: "막힘",
    crossed: "X 표시",
    attacked: "공격받음",
    clash: "충돌",
    painted: "칠함",
    outlined: "테두리 표시",
    pinned: "고정됨",
    pointing: ["아래로 뾰족함", "위로 뾰족함"],
    region: (name) => `${name} 영역`,
    piece: (name) => `${name} 조각`,
    shape: (cells) => `모양: ${cells}`,
    left: (count) => (count === 0 ? "놓음" : `${things(count)} 남음`),
    tile: (tile, [north, east, south, west]) =>
      `${tile}번 타일: 위 ${north}, 오른쪽 ${east}, 아래 ${south}, 왼쪽 ${west}`,
    frame: "테두리",
    creatures: { fish: "물고기", turtle: "거북", bee: "벌", fox: "여우" },
    half: (creature, half) => `${creature} ${half === "head" ? "머리" : "꼬리"}`,
    motifs: {
      circle: "원",
      diamond: "마름모",
      stripes: "줄무늬",
      star: "별",
      square: "네모",
      ring: "고리",
      cross: "십자",
      dots: "점",
    },
    at: (what, where) => `${where}의 ${what}`,
    placed: (moves) => `놓음: ${list(moves)}.`,
    removed: (moves) => `치움: ${list(moves)}.`,
    many: (count) => `${number(count)}수`,
    holding: (what) => `들고 있음: ${what}.`,
    wouldCover: (cells) => `덮게 될 칸: ${cells}`,
  },
};
