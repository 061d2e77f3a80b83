import type { teaching as english } from "../en/teaching";
import { insightIdeas } from "./insights";
import { asObject, cell, list, markedOnes, marks, NOUNS, subjects, things } from "./phrases";
import { pipsIdeas } from "./pipsHints";

export { techniques } from "./techniques";

export const teaching: typeof english = {
  look: (about) => `${asObject(subjects(about))} 보세요.`,
  put: (noun, cells) =>
    `${cells.length === 1 ? cell(cells[0]) : `표시된 ${cells.length}칸`}에 ${NOUNS[noun]}을 놓으세요.`,
  putPiece: (piece) => `${asObject(subjects([piece]))} 표시된 곳에 놓으세요.`,
  overCross: "X 표시를 해 둔 칸이지만 놓을 수 있어요.",
  crossOut: (cells) =>
    `${cells.length === 1 ? cell(cells[0]) : `동그라미 친 ${cells.length}칸`}에 X 표시를 하세요.`,
  ringed: (cells) => `동그라미 친 칸: ${cells}.`,

  suppose: (noun, at) =>
    `${cell(at)}에 ${NOUNS[noun]}이 있다고 해 봐요. 그러면 빗금 친 칸은 쓸 수 없어요.`,
  tryMove: (number) => `그림처럼 ${number}번\u00a0수를 둔다고 해 봐요.`,
  fails: (number) => `그러니 ${number}번\u00a0수는 안 돼요.`,
  among: (index, count) => `경우 ${index + 1}/${count}:`,
  forces: (numbers) => `그래서 ${list(numbers.map(String))}번\u00a0수를 둘 수밖에 없어요.`,
  refuted: (noun, at) => `그러니 ${cell(at)}에는 ${NOUNS[noun]}을 놓을 수 없어요.`,
  frameCount: (index, count) => `${index + 1}/${count}`,
  back: "이전 단계",
  forward: "다음 단계",
  next: "다음",
  doIt: "적용",
  putAway: "힌트 닫기",

  crossesFirst: (crosses, notes = 0) =>
    `먼저 ${marks(crosses, notes)}를 지워야 해요. 둔 수는 괜찮아요.`,
  rubOut: (crosses, notes = 0) => `${markedOnes(crosses, notes)}를 지우세요.`,

  takeBack: (count) => `표시된 수${count === 1 ? "" : ` ${things(count)}`}를 무르세요.`,
  orRewind: "아니면 풀 수 있던 때로 되감으세요.",
  perhapsFewer: "더 적게 물러도 될지 몰라요.",
  rubOutToo: (crosses, notes = 0) => `${markedOnes(crosses, notes)}도 지우세요.`,
  crossedAt: (cells) => `틀린 X 표시: ${cells}.`,
  rewindButton: (count) => `${count}수 되감기`,
  why: "왜요?",
  none: "시간 안에 힌트를 찾지 못했어요.",

  explain: {
    waiting: "풀이를 찾는 중…",
    unavailable: "풀이 보기에는 풀이기가 필요한데, 지금은 멈춰 있어요.",
    steps: "단계",
    step: (index, count, grows) => `${index + 1}/${count}${grows ? "+" : ""} 단계`,
    without: () => "다음 단계부터는 테두리 친 X 표시를 지우고 풀어요.",
    crossesAt: (cells) => `표시된 칸: ${cells}.`,
    end: "끝",
    solved: "이렇게 하면 완성!",
    dead_end: "여기서는 끝까지 풀 수 없어요.",
    conflict: "이미 규칙에 어긋난 곳이 있어요.",
    outOfTime: "여기서부터는 시간이 모자랐어요.",
    playOn: "여기서 이어 하기",
    fromTheStart: "처음부터 보기",
  },

  guide: {
    title: "기법 안내",
    link: (technique) => `기법 안내: ${technique}`,
    back: "안내 나가기",
    choose: "기법",
    next: "다음 기법",
    missing: "그런 안내 페이지는 없어요",
    ideas: {
      ...insightIdeas,
      ...pipsIdeas,
      only: "행, 열, 영역에 빈칸이 꼭 필요한 만큼만 남았다면 그 칸을 채워요.",
      confined:
        "영역 둘이 두 행 안에 쏙 들어가면 그 행을 다 차지해요. 두 행이 영역 둘 안에 들어가면 그 영역을 다 차지해요. 몇 개든, 열이든 마찬가지예요.",
      starves: "행, 열, 영역을 채우는 모든 방법과 부딪히는 칸은 비워 둬요.",
      no_way: "행, 열, 영역을 채우는 방법을 따져 봐요. 어디에도 쓰이지 않는 칸은 비워 둬요.",
      every_way: "행, 열, 영역을 채우는 방법을 따져 봐요. 언제나 쓰이는 칸은 확실해요.",
      blocks:
        "2×2 안에 드는 묶음에는 별이 하나만 들어가요. 묶음 수가 남은 별의 수와 같으면 하나씩 놓여요. 그것으로 줄이나 영역이 다 차기도 해요.",
      squeeze:
        "다른 영역이 몇 줄에 최대 몇 개를 놓을지, 필요한 수와 들어갈 자리로 세어 봐요. 나머지는 남은 영역의 몫이에요.",
      spill: "다른 영역이 몇 줄에 최소 몇 개를 놓을지 세어 봐요. 넘치는 것은 그 밖에 놓여요.",
      chain: "한 수를 가정하고 이어지는 수를 따라가요. 어딘가 막히면 그 수는 틀린 거예요.",
      long_chain: "마지막 수단이에요. 네 수를 넘겨서야 막히는 가정이에요.",
      others_fail: "한 곳을 채우는 방법을 모두 해 봐요. 하나만 빼고 막히면 그것이 답이에요.",
    },
  },
  proofs: {
    dot: "점",
    ring: "고리",
    weight: (value) => `숫자 ${value}`,
    listed: (sign, cells) => `${sign}: ${cells}.`,
  },
};
