import type { times as english } from "../en/times";
import { clock } from "../formats";

export const times: typeof english = {
  took: (seconds) => `걸린 시간 ${clock(seconds)}`,
  best: (best) => `최고 기록 ${clock(best)}`,
  against: (seconds, best) => `${clock(seconds)} (최고 기록 ${clock(best)})`,
  helped: (seconds) => `도움을 받아 ${clock(seconds)}`,
  record: (seconds) => `${clock(seconds)}, 최고 기록!`,
  pause: "일시 정지",
  paused: "잠시 멈췄어요",
  resume: "계속하기",
  rival: {
    beat: (seconds) => `${clock(seconds)}에 도전`,
    you: "나",
    friend: "친구",
    ahead: (by) => `${clock(by)} 차이로 이겼어요!`,
    aheadHelped: (by) => `내가 ${clock(by)} 빨랐지만, 도움을 더 받았어요.`,
    behind: (by) => `친구가 ${clock(by)} 차이로 이겼어요.`,
    behindHelped: (by) => `친구가 ${clock(by)} 빨랐지만, 도움을 더 받았어요.`,
    tie: "1초도 다르지 않은 기록이에요!",
    send: "답장 보내기",
    copy: "답장 복사",
    own: "내 기록이 담긴 링크예요. 친구에게 보내 보세요!",
    damaged: "링크에 담긴 기록이 손상됐어요. 친구에게 다시 보내 달라고 하세요.",
    newer: "이 링크의 기록을 보려면 페이지의 새 버전이 필요해요.",
  },
};
