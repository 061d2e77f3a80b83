import type { Text } from "../en";
import { moment, shortDate } from "./phrases";

export const own: Text["own"] = {
  title: "내 퍼즐",
  make: "퍼즐 만들기",
  paste: "퍼즐 붙여넣기",
  stuck: {
    title: "퍼즐을 풀다 막혔나요?",
    about:
      "퀸즈, 스타 배틀, 숫자 도미노(Pips) 스크린샷을 고르거나 붙여넣으면 지금 상태에 맞는 힌트를 드려요. 사진은 이 기기를 벗어나지 않아요.",
    choose: "사진 선택",
  },
  picture: (time) => `사진, ${moment(time)}`,
  untitled: "제목 없는 퍼즐",
  unfinished: "아직 미완성",
  changed: shortDate,
  edit: "편집",
  editNamed: (title) => `${title} 편집`,
  deleteNamed: (title) => `${title} 삭제`,
  deleted: (title) => `“${title}” 퍼즐을 삭제했어요.`,
  restore: "되살리기",
};

export const storage: Text["storage"] = {
  underway: "이어 하기",
  backup: "백업",
  about:
    "게임, 퍼즐, 기록, 설정은 이 브라우저에만 저장돼요. 백업 파일 하나에 모두 담을 수 있어요. 백업을 가져오면 지금 있는 것에 더해지고, 아무것도 지워지지 않아요.",
  export: "모두 내보내기",
  import: "백업 가져오기",
  unsaved: "브라우저 저장 공간이 가득 찼거나 막혀 저장되지 않아요. 게임은 계속할 수 있어요.",
  setAside: "저장된 것 중 일부를 읽지 못해 따로 뒀어요. 백업에도 들어가요.",
  mayBeErased:
    "브라우저가 기록을 지울 수도 있어요. Safari는 7일 동안 들르지 않으면 지우니, 가끔 백업해 두세요.",
  updateLoses: "새 버전이 준비됐어요. 먼저 백업하지 않으면 저장되지 않은 내용이 사라져요.",
  reloadAnyway: "페이지를 다시 불러오면 저장되지 않은 내용이 사라져요. 계속할까요?",
  outcomes: {
    brought: "가져왔어요. 이 창을 닫으면 보여요.",
    working: "잠시만요…",
    partial: "지금은 브라우저에서 예전 게임을 읽을 수 없어요. 나머지는 모두 파일에 담았어요.",
    heldForNow: "이 브라우저에 모두 저장하지는 못했으니 파일을 보관하세요.",
    foreign: "Promising 백업이 아니거나 손상된 파일이에요. 바뀐 것은 없어요.",
    newer: "Promising을 업데이트해야 열리는 백업이에요. 바뀐 것은 없어요.",
    large: "한도인 256MB 또는 항목 500,000개를 넘어요. 바뀐 것은 없어요.",
  },
};
