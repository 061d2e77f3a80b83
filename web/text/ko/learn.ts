import type { Cell, PruneCode } from "../../generated/messages";
import type * as english from "../en/learn";
import { alongWith, asObject, cell, inFull, magnitude, number, solutions, things } from "./phrases";
import { UNITS } from "./stars";

export { lessons } from "./lessons";

const line = ([row, column]: Cell, byColumns: boolean) =>
  byColumns ? `${column + 1}열` : `${row + 1}행`;

const objections: Record<PruneCode, (other: string) => string> = {
  not_rising: (other) => `${other}보다 크지 않아서 이 행의 나머지는 건너뛰어요`,
  blocked: () => "막힌 칸이에요",
  row: (other) => `${alongWith(other)} 같은 행이에요`,
  column: (other) => `${alongWith(other)} 같은 열이에요`,
  diagonal: (other) => `${alongWith(other)} 같은 대각선이에요`,
  touching: (other) => `${alongWith(other)} 닿아요`,
  region: (other) => `${alongWith(other)} 같은 영역이에요`,
  off_board: () => "판 밖으로 나가요",
  overlap: (other) => `${other}에 놓인 것과 겹쳐요`,
  wrong_way: () => "첫 삼각형의 방향이 달라요",
  mismatch: (other) => `${other}의 타일과 맞지 않아요`,
  border: () => "테두리와 맞지 않아요",
  broken_rule: (other) => `${other} 쪽 영역의 규칙을 어겨요`,
  dead_end: (other) => `${asObject(other)} 채울 수 없게 되는 막다른 길이에요`,
  your_test: () => "내 검사가 거부했어요",
};

export const learn: typeof english.learn = {
  lessons: "수업",
  numbered: (index, title) => `${index}. ${title}`,
  nextLesson: "다음 수업",
  toPuzzles: "퍼즐 풀기",
  backToGame: "게임으로 돌아가기",
  views: { search: "탐색", race: "경주" },
  puzzle: "퍼즐",
  fromHere: (moves) =>
    `탐색은 ${moves === 0 ? "퍼즐의 처음부터" : `내가 둔 ${number(moves)}수에 이어서`} 시작하며, 해답이 드러나요.`,
  leftOut: (moves) => `규칙을 어긴 ${number(moves)}수는 뺐어요.`,
  wholeLesson: "전체 수업 열기",
  test: "검사",
  tests: { textbook: "교과서의 검사", "dead-ends": "막다른 길까지", none: "가지치기 없음" },
  numbering: "번호 매기기",
  numberings: { rows: "행 순서", columns: "열 순서" },

  solver: {
    loading: "파이썬을 불러오는 중…",
    failed: "파이썬이 멈췄어요.",
    retry: "다시 시도",
    error: (message) => `탐색이 멈췄어요: ${message}.`,
  },

  controls: {
    restart: "처음으로",
    back: "이전 단계",
    play: "재생",
    pause: "일시 정지",
    forward: "다음 단계",
    nextSolution: "다음 해답",
    scrub: "단계",
    speed: "속도",
    perSecond: (steps) => `${number(steps)}/초`,
    place: (at, known, complete) => `${number(at)} / ${number(known)}${complete ? "" : "+"}`,
  },

  counters: {
    checked: "검사함",
    promising: "유망함",
    letThrough: "통과시킴",
    doomed: "가망 없음",
    solutions: "해답",
    accepted: "찾은 답",
    atLeast: (count) => `${number(count)}+`,
  },

  names: {
    root: "뿌리",
    choice: (label) => `${label} 선택`,
    value: (label, [row]) => `${row + 1}행의 ${label}`,
    earlierValue: (value) => `앞의 ${value}`,
    square: cell,
    queen: (at, byColumns) => `${line(at, byColumns)}의 퀸`,
    star: (at) => `${cell(at)}의 별`,
    line,
    cell: (index) => `${index}번 칸`,
    piece: (label, place) => `${place}의 ${label}`,
    tile: (tile) => `${tile}번 타일`,
    gap: (place) => `${place} 비우기`,
  },

  narration: {
    root: "탐색은 아무것도 고르지 않은 뿌리에서 시작해요.",
    try: (what) => `${asObject(what)} 시도해요.`,
    prune: (what, code, other) => `${what}: ${objections[code](other)}.`,
    full: (what, unit, stars) =>
      `${what}: 그 ${UNITS[unit]}에는 이미 별이 ${things(stars)} 있어요.`,
    place: (what) => `${what}: 유망하므로 더 내려가요.`,
    doomed: (what) => `${what}: 검사는 통과하지만 아래에 해답이 없어요.`,
    backtrack: (what) => `${what} 다음에 더 시도할 것이 없어서 되돌려요.`,
    solution: (count) => `해답 ${number(count)}: 모든 선택이 검사를 통과했어요.`,
    doomedRoot: "탐색은 뿌리에서 시작하지만, 이미 가망이 없어요. 아래에 해답이 없어요.",
    untested: (what) => `${what}: 판이 다 찰 때까지 검사하지 않고 더 내려가요.`,
    testedLate: "다 채운 판이 검사에서 떨어져요.",
    goal: (count) => `해답 ${number(count)}: 이 경로가 목표에 닿았어요.`,
    wrong: "내 검사는 이 판을 통과시키지만 해답이 아니에요.",
    alreadySolved: "이 상태가 이미 해답이에요.",
    over: (count) => `탐색이 끝났어요. ${solutions(count)}를 찾았어요.`,
    overForYou: (answers) => `탐색이 끝났어요. 내 코드는 답 ${things(answers)}를 통과시켰어요.`,
    paused: (steps) => `처음 ${number(steps)}단계예요. 재생하면 더 볼 수 있어요.`,
    searching: "찾는 중…",
    resting: "아직 새 해답이 없어요. 다음 해답을 누르면 계속 찾아요.",
  },

  tree: {
    title: "상태 공간 트리",
    keys: "화살표 키로 노드를 옮기고, Enter로 접고, Escape로 탐색에 돌아가요.",
    foldFinished: "끝난 가지 접기",
    fold: "접기",
    unfold: "펼치기",
    zoomIn: "확대",
    zoomOut: "축소",
    follow: "탐색 따라가기",
    from: (step) => `${number(step)}단계부터`,
    labelKey: (label, piece, way) => `${label} = ${piece}, ${way}번째 방향`,
    run: (count) => `×${count}`,
    below: (count) => `+${number(count)}`,
    unprunedLegend: { placed: "통과시킴", doomed: "통과했으나 가망 없음", pruned: "탈락" },
    legend: {
      placed: "유망함",
      doomed: "유망하나 가망 없음",
      pruned: "가지치기됨",
      solution: "해답",
      wrong: "틀림",
    },
  },

  source: { title: "파이썬 소스", test: "유망성 검사" },

  quiz: {
    title: "다음은 어떻게 될까요?",
    answers: "내 예상",
    isPruned: "이 노드는 가지치기될까요?",
    pruned: "가지치기",
    passes: "통과",
    wasPruned: "가지치기돼요.",
    passed: {
      rising_rows: "행이 아직 커지고 있어요.",
      position: "아직 충돌이 없어요.",
      code: "내 검사가 받아들였어요.",
    },
    spent: (what) => `${what} 아래에는 더 시도할 것이 없어요.`,
    solved: "해답을 찾았어요.",
    whereTo: "탐색은 어느 노드에서 다음 선택을 시도할까요?",
    nowhere: "끝나요",
    noneOfThese: "없음",
    wentTo: (what) => `선택이 남은 가장 가까운 위쪽 노드로 돌아가요: ${what}.`,
    wentNowhere: "위쪽 어느 노드에도 선택이 남지 않아 탐색이 끝나요.",
    right: "맞아요!",
    wrong: "아쉬워요.",
    next: "다음 문제",
    score: (right, of) => `${number(of)}문제 중 ${number(right)}문제 정답`,
  },

  share: {
    link: "이 수업의 링크",
    linkToStep: "이 단계의 링크",
    noCode:
      "링크에는 내 코드가 담기지 않아요. 여는 사람이 저장한 코드가, 없으면 처음 코드가 실행돼요.",
    copyLink: "링크 복사",
    frame: "내 페이지에 넣을 HTML",
    copyFrame: "HTML 복사",
    slides: "슬라이드용",
    tree: "트리를 SVG로 내려받기",
    copied: (what) => `${what}: 복사했어요.`,
    notCopied: "브라우저가 복사를 허용하지 않았어요. 직접 복사할 수 있게 선택해 두었어요.",
  },

  orders: {
    title: "순서의 목록",
    cleared: (cleared, all) => `순서 ${inFull(all)}가지 중 ${inFull(cleared)}가지 지움`,
    gain: (orders) => `+${inFull(orders)}`,
    next: (order) => `목록의 다음 순서: ${order.join(" ")}`,
    block: (prefix) => (prefix.length > 0 ? `${prefix.join(" ")} …` : "전체"),
    size: number,
  },

  race: {
    title: "모든 해답을 찾기까지 검사한 노드 수",
    scale: (decades) => `로그 눈금이에요. 선 하나마다 노드가 ${number(10 ** decades)}배가 돼요.`,
    running: "실행 중…",
    queued: "대기 중",
    racers: {
      no_pruning: ["가지치기 없음", "모든 후보를 끝까지 만든 뒤에야 검사해요."],
      textbook: ["교과서의 검사", "첫 충돌에서 되돌아가요."],
      dead_ends: ["막다른 길 감지", "채울 수 없는 곳이 생겨도 되돌아가요."],
      fewest_first: ["선택지가 적은 곳부터", "가장 빡빡한 곳부터, 맞는 것만 시도해요."],
    },
    methods: { run: "끝까지 실행해 센 값", computed: "계산한 값", estimated: "추정값" },
    nodes: magnitude,
  },
};
