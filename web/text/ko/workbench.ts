import type { workbench as english } from "../en/workbench";
import { pythonList, starterCode } from "../formats";
import { solutions, things } from "./phrases";

export const workbench: typeof english = {
  editor: "파이썬으로 쓰는 유망성 검사",
  keys: "Ctrl+Enter로 실행해요. Escape 다음 Tab을 누르면 편집기에서 나가요.",
  run: "실행",
  reset: "처음부터",
  starter: starterCode(
    "columns[row]는 그 행의 퀸이 놓인 열(0부터).",
    "마지막 퀸만 새로 놓인 것이에요.",
  ),
  vacant: "내 검사의 트리가 여기에 자라요.",
  idle: "검사를 실행해서 맞는지 알아보세요.",
  running: "실행 중…",
  stopped: "코드가 끝나지 않아 멈췄어요. 끝나지 않는 반복문이 있나요?",
  unloaded: "파이썬을 불러오지 못했어요. 연결을 확인하고 다시 실행하세요.",
  error: (message, at) => (at === null ? message : `${at}번째 줄: ${message}`),
  right: (found, nodes) =>
    `맞아요! 노드 ${things(nodes)}로 ${solutions(found)}를 모두 찾고, 틀린 답은 없어요.`,
  lost: (columns, found, expected) =>
    `검사가 해답을 놓쳐요. ${things(expected)} 중 ${things(found)}만 찾아요. 이 해답으로 이어지는 열 배치를 거부해요(0부터 셈): ${pythonList(columns)}`,
  wrong: (columns) =>
    `검사가 틀린 판을 통과시켜요. 퀸이 서로 공격하는 열 배치를 받아들여요(0부터 셈): ${pythonList(columns)}`,
};
