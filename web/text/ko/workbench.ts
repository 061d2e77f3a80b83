import type { workbench as english } from "../en/workbench";
import { starterCode } from "../formats";
import { number, solutions, things } from "./phrases";

export const workbench: typeof english = {
  keys: "Ctrl+Enter로 실행해요. Escape 다음 Tab을 누르면 편집기에서 나가요.",
  run: "실행",
  reset: "처음부터",
  starter: starterCode("columns[row]는 그 행의", "퀸이 놓인 열(0부터).", "마지막 퀸만 새것이에요."),
  editor: "내 파이썬 코드",
  indent: "들여쓰기",
  outdent: "내어쓰기",
  bringBack: "내 코드 되살리기",
  bringEarlier: "이전 코드 되살리기",
  otherTab: {
    followed: "다른 탭에서 코드가 바뀌었어요. 실행 취소로 이전 코드를 되살릴 수 있어요.",
    joined: "다른 탭에 다른 코드가 있었어요. 맨 끝에 주석으로 남겨 두었어요.",
  },

  problem: "문제",
  problems: {
    subsets: [
      "부분집합의 합",
      "어떤 무게들을 더하면 목표가 될까요? 경로에는 고른 무게마다 1, 뺀 무게마다 0이 들어가요. 검사는 넘치는 경우만 알아채요. 남은 것을 다 더해도 모자란다면요?",
    ],
    colouring: [
      "그래프 색칠하기",
      "이어진 두 점의 색이 다르도록 세 가지 색으로 칠하세요. 경로는 0, 1, 2번 점의 색을 차례로 담아요. 검사는 바로 앞의 점만 봐요.",
    ],
    circuits: [
      "해밀턴 회로",
      "모든 점을 한 번씩 들르고 0으로 돌아오세요. 경로는 들른 점을 차례로 담아요. 검사는 곧바로 되돌아가는 것만 막아요.",
    ],
    knight: [
      "나이트의 여행",
      "나이트가 구석에서 출발해 3 × n 판의 모든 칸을 한 번씩 들러요. 안 되는 판도 있어요. 경로는 칸을 (행, 열)로 담아요. 검사는 모두 통과시켜요. 빈칸마다 아직 들어가고 나올 수 있나요?",
    ],
    sudoku: [
      "작은 스도쿠",
      "행, 열, 상자마다 1부터 4까지 들어가도록 빈칸 n개를 채우세요. 경로는 빈칸의 숫자를 읽는 순서대로 담아요. 검사는 행만 봐요.",
    ],
    queens: [
      "퀸",
      "서로 공격하지 않도록 퀸 n개를 놓으세요. 경로는 행마다 퀸이 놓인 열(0부터)을 담아요. 검사는 열만 봐요.",
    ],
    own: [
      "나만의 문제",
      "경로는 지금까지 고른 것의 리스트예요. candidates(path), promising(path), is_goal(path)를 쓰세요. n도 읽을 수 있어요. 글이나 행의 리스트를 돌려주는 picture(path)를 더해도 돼요. 처음 코드는 “bb”가 없는 낱말을 찾아요.",
    ],
  },
  toBeat: (count) => `검사하는 노드를 ${things(count)} 미만으로 줄이세요.`,
  set: {
    title: "과제 내기",
    about: (problem, size) =>
      `${problem}, n = ${size}. 링크에는 문제, 크기, 노드 수만 담기고 코드는 담기지 않아요.`,
    count: "깨야 할 노드 수",
    link: "이 과제의 링크",
    unfit: (most) => `2부터 ${number(most)}까지의 정수를 입력하세요.`,
  },

  vacant: "실행을 누르면 탐색 트리가 여기에 자라요.",
  running: "실행 중…",
  stale: "이 실행 뒤에 코드가 바뀌었어요. 다시 실행하세요.",
  output: "코드의 출력",
  handIn: "제출하기",
  failures: {
    stopped: "코드가 4초 넘게 답하지 않아 멈췄어요. 끝나지 않는 반복문이 있나요?",
    crashed: "파이썬이 멈췄어요. 메모리가 모자랐을 수 있어요. 다시 실행하세요.",
    unloaded: "파이썬을 불러오지 못했어요. 연결을 확인하고 다시 실행하세요.",
  },
  line: (line) => `${line}번째 줄`,
  errors: {
    missing: (name) => `${name} 함수가 없어요. “def” 줄을 확인하세요.`,
    not_bool: (name, path, given) =>
      `${name}(${path})의 결과는 True나 False여야 해요. 돌려준 값: ${given}`,
    not_list: (name, path, given) =>
      `${name}(${path})의 결과는 비어 있더라도 리스트여야 해요. 돌려준 값: ${given}`,
    bad_picture: (name, path, given) =>
      `${name}(${path})의 결과는 글, 그래프, 또는 32 × 32 이하인 행의 리스트여야 해요. 돌려준 값: ${given}`,
    too_deep: (name) =>
      `경로가 끝없이 길어져요. 경로가 다 차면 ${name} 함수가 []를 돌려주게 하고, is_goal도 확인하세요.`,
  },

  atSize: (size) => `n = ${size}일 때`,
  withQueens: (size) => `퀸이 ${size}개일 때`,
  testFault: {
    lost: (where, { found, expected, path }) =>
      `${where} 검사가 해답을 놓쳐요. ${things(expected)} 중 ${things(found)}만 찾아요. 이 해답으로 이어지는 열 배치를 거부해요(0부터 셈): ${path}`,
    wrong: (where, { path }) =>
      `${where} 검사가 틀린 판을 통과시켜요. 퀸이 서로 공격하는 열 배치를 받아들여요(0부터 셈): ${path}`,
  },
  programFault: {
    pruned: (where, { found, expected, path }) =>
      `${where} 코드가 해답을 놓쳐요. ${things(expected)} 중 ${things(found)}만 찾아요. 해답으로 이어지는 경로인데 promising(${path})의 결과가 False예요.`,
    not_offered: (where, { path, choice }) =>
      `${where} 해답으로 이어지는 ${choice} 선택이 candidates(${path})에 없어요. 선택은 시작 코드와 같은 방식으로 적으세요.`,
    not_accepted: (where, { path }) =>
      `${where} 해답인 경로인데 is_goal(${path})의 결과가 False예요.`,
    wrong: (where, { path }) => `${where} 코드가 해답이 아닌 경로를 받아들여요: ${path}`,
  },
  incomplete:
    "탐색이 너무 길어 끝내지 못해서 판정할 수 없어요. 더 많이, 더 일찍 가지치기할 수 있을까요?",
  right: (size, found, checked) =>
    `맞아요! 모든 크기에서 맞는 검사예요. 퀸이 ${size}개일 때 노드 ${things(checked)}를 검사해 ${solutions(found)}를 찾아요.`,
  beaten: (checked, toBeat) =>
    `성공! 모든 크기에서 맞고, 검사한 노드는 ${things(checked)}로 ${things(toBeat)}보다 적어요.`,
  notBeaten: (checked, toBeat) =>
    `아직이에요. 해답은 맞게 찾지만 노드 ${things(checked)}를 검사해요. ${things(toBeat)} 미만으로 줄이세요.`,
  own: (found, checked) =>
    `노드 ${things(checked)}를 검사해 ${solutions(found)}를 찾아요. 맞는지는 직접 확인하세요.`,

  picture: {
    grid: (rows) =>
      rows
        .map((row, at) => `${at + 1}행: ${row.map((cell) => cell || "빈칸").join(", ")}.`)
        .join(" "),
    graph: ({ points, edges, colours, route }, clashes) =>
      [
        `점 ${things(points)}와 간선 ${things(edges.length)}로 된 그래프.`,
        colours.length > 0 && `0번 점부터의 색: ${colours.join(", ")}.`,
        ...clashes.map(([one, other]) => `${one}번 점과 ${other}번 점이 충돌해요.`),
        route.length > 0 && `경로: ${route.join(", ")}.`,
      ]
        .filter(Boolean)
        .join(" "),
  },
};
