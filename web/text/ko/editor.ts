import type * as english from "../en/editor";
import { cell, list, number, solutions, subject, things } from "./phrases";

export { pipsEditor } from "./pipsEditor";

const SIDES = ["위", "오른쪽", "아래", "왼쪽"];

export const editor: typeof english.editor = {
  start: {
    question: "어떤 종류인가요?",
    existing: "또는 기존 퍼즐에서 시작",
    copy: "사본 편집",
    missing: "이 브라우저에 저장된 퍼즐이 아니에요. 새로 만들 수 있어요.",
    tooLarge: "여기서 편집하기에는 너무 큰 퍼즐이에요. 새로 만들 수 있어요.",
  },

  title: "제목",
  about: "설명",
  rules: "규칙과 설명",
  play: "풀기",
  challenge: "해답 하나로 만들기",
  removeGivens: (count) => `주어진 수 ${things(count)} 지우기`,
  removeMoves: (count) => `둔 수 ${things(count)} 없애기`,
  removeCrosses: (count) => `X ${things(count)} 없애기`,
  lost(...counts) {
    const parts = ["주어진 수", "둔 수", "X"].map((name, at) => `${name} ${things(counts[at])}`);
    return `${list(parts.filter((_, at) => counts[at]))}를 없앴어요. 실행 취소로 되돌릴 수 있어요.`;
  },
  answer: "해답",
  rows: "행",
  columns: "열",
  layers: "층",
  lengths: {
    layers: (count) => `${count}층`,
    rows: (count) => `${count}행`,
    columns: (count) => `${count}열`,
  },
  turning: "돌리기",

  lacks: {
    board: "칸 위로 끌어서 판을 그리세요.",
    pieces: "세트에서 조각을 고르거나 직접 그리세요.",
    regions: (painted, needed) =>
      painted < needed
        ? `영역 ${things(needed)} 중 ${things(painted)}. +를 누르고 다음 영역을 칠하세요.`
        : `영역은 ${things(painted)}인데 행은 ${things(needed)}예요. 몇 개를 덧칠하세요.`,
    sides: (left) => `표시된 변에 기호를 넣으세요. ${things(left)} 남았어요.`,
  },

  findings: {
    unfinished: "아직 미완성",
    oversized: "이 페이지에는 너무 큼",
    shrink: "판을 줄이거나 조각을 덜 쓰세요.",
    meanwhile: "편집은 계속할 수 있어요.",
    none: "해답 없음",
    one: "해답 하나",
    fair: "제대로 된 퍼즐이에요. 바로 풀 수 있어요.",
    fairWithTurns: (count) => `제대로 된 퍼즐이에요. 회전까지 세면 ${number(count)}개예요.`,
    withTurns: (count) => `회전까지 세면 ${number(count)}개예요.`,
    exactly: solutions,
    atLeast: (count) => `${solutions(count)} 이상`,
    several: "해답이 둘 이상",
    solvable: "해답이 있어요",
    differ: "두 해답이 표시된 곳에서 달라요.",
    allTilesDiffer: "두 해답이 모든 타일에서 달라요.",
    challenging: "미리 놓을 수를 고르는 중…",
    wouldSolve: "풀 것이 남지 않아요",
    noChallenge: (cause) => `미리 놓은 수가 없어요: ${cause}.`,
  },

  compare: {
    open: "비교",
    title: "두 해답",
    solution: (index) => `해답 ${index + 1}`,
    only: (moves) => `이 해답에만 있는 수: ${moves.join(". ")}.`,
    differs: "두 해답이 여기서 다름",
  },

  queens: {
    rule: "규칙",
    rules: { queens: "기본 퀸", regions: "영역마다 퀸 하나" },
    starRule: (stars) => `영역마다 별 ${things(stars)}`,
    stars: "별",
    starsOption: (stars) => `행마다 ${stars === 1 ? "퀸" : "별"} ${things(stars)}`,
    star: "주어진 별",
    brushes: "칠할 것",
    queen: "주어진 퀸",
    blocked: "막힌 칸",
    region: (name) => `${name} 영역`,
    newRegion: "새 영역",
  },

  tiles: {
    parts: "그릴 것",
    area: (board, pieces) => `판은 ${number(board)}칸, 조각은 모두 ${number(pieces)}칸이에요.`,
    piece: (name) => `${name} 조각`,
    draw: "조각 그리기",
    sets: "표준 조각",
    name: "이름",
    badName: "조각마다 이름이 달라야 해요.",
    copies: "개수",
    fewest: "꼭 써야 하는 개수",
    fewestOption: (count, of) =>
      count === of ? "모두 쓰기" : count === 0 ? "안 써도 됨" : `${things(count)} 이상`,
    copiesOption: things,
    remove: "삭제",
    clear: "비우기",
    fill: "채우기",
    drawn: "그림",
    notDrawn: "안 그림",
    brush: "판에 놓을 것",
    brushes: { cells: "칸", labels: "글자", blockers: "막는 말", givens: "주어진 조각" },
    how: {
      labels: "누르거나 끌어서 써요. 1, A1, 1월, 일은 차례로 이어져요.",
      blockers: "막을 칸을 누르세요",
      choices: (place) => `${place}의 말이 갈 수 있는 칸`,
      given: (piece) => `${subject(piece)}의 칸을 칠하세요. 주어진 조각을 누르면 빠져요.`,
      misshapen: (piece) => `${subject(piece)}의 모양이 아니에요. 칸을 눌러 지우세요.`,
      noneLeft: "놓을 조각이 남지 않았어요.",
    },
    nextLabel: "다음 글자",
    blocker: "막는 말",
    marked: "표시됨",
    look: "조각 모양새",
    looks: { plain: "평평한 조각", beads: "둥근 구슬" },
    goal: "목표",
    goals: {
      exact: "꼭 맞게 채우기",
      gaps: "빈칸 허용",
      spares: "남는 조각 허용",
      free: "빈칸과 남는 조각 허용",
    },
    turns: { flip: "돌리기와 뒤집기", rotate: "돌리기만", none: "돌리기 없음" },
    addAll: (count) => (count === 1 ? "추가" : `${things(count)} 모두 추가`),
    pick: "세트 전체를 추가하거나 가지고 있는 조각을 누르세요.",
    setNames: {
      dominoes: "도미노",
      trominoes: "트로미노",
      tetrominoes: "테트로미노",
      pentominoes: "펜토미노",
      hexominoes: "헥소미노",
      trihexes: "트라이헥스",
      tetrahexes: "테트라헥스",
      pentahexes: "펜타헥스",
      pentiamonds: "펜티아몬드",
      hexiamonds: "헥시아몬드",
      heptiamonds: "헵티아몬드",
      soma: "소마 조각",
      tetracubes: "테트라큐브",
      pentacubes: "펜타큐브",
      beads: "구슬 조각 열두 개",
      tetraspheres: "구슬 네 개 조각",
    },
  },

  edges: {
    tiles: "타일",
    labels: "기호",
    label: (label) => `기호 ${label}`,
    more: "기호 추가",
    digits: "숫자",
    erase: "지우기",
    side: (tile, side, label) => `${tile}번 타일 ${SIDES[side]}: ${label || "비어 있음"}`,
    givenAt: (at) => `${cell(at)}에 주어짐`,
    givens: "주어진 타일",
    how: {
      place: "타일을 누르고, 놓을 칸을 누르세요.",
      turn: "주어진 타일을 누르면 돌아가고, 다 돌면 빠져요.",
      misfit: (tile) => `${tile}번 타일은 거기에 맞지 않아요.`,
    },
    match: "맞추기 규칙",
    matches: { opposite: "머리와 꼬리", same: "같은 것끼리" },
    turns: { rotate: "돌리기 허용", none: "돌리기 없음" },
    border: "테두리",
    noBorder: "바깥 변은 자유",
    borderOption: (label) => `바깥 변은 ${label}`,
  },
};
