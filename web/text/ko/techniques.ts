import type { Deduction } from "../../generated/messages";
import type { techniques as english, Sentences } from "../en/techniques";
import { isPiece, type Noun } from "../formats";
import { inDetail } from "./details";
import { insightNames } from "./insights";
import { asObject, asTopic, NOUNS, solutions, subject, subjects, things } from "./phrases";
import { pipsNames } from "./pipsHints";

const names: typeof english.names = {
  ...insightNames,
  ...pipsNames,
  only: "마지막 자리",
  every_way: "언제나 포함",
  no_way: "언제나 제외",
  starves: "너무 가까움",
  confined: "가두기",
  blocks: "블록",
  noted: "내 메모",
  squeeze: "채워 넣기",
  spill: "넘침",
  chain: "가정해 보기",
  long_chain: "긴 가정",
  others_fail: "소거법",
  most_solutions: "탐색",
  known_solution: "탐색",
  never: "탐색",
  no_room: "자리 없음",
  too_few: "모자람",
  too_many: "너무 많음",
  all_fail: "모두 막힘",
};

const GUESS = "해답이 많이 남을 것으로 추정돼요.";
const NO_RULE = "간단한 규칙으로 정해지는 수는 없어요.";

const ways = ({ subjects: [about] }: Deduction) =>
  `${asObject(subject(about))} ${isPiece(about) ? "놓는" : "채우는"} 방법`;

const forPieces = {
  only: (step) => `${ways(step)}이 하나만 남았어요.`,
  others_fail: (step) =>
    `${ways(step)}은 ${step.trials.length + 1}가지예요. 안 되는 것을 찾아봐요.`,
  all_fail: (step) =>
    `이제 ${ways(step)}은 ${step.trials.length}가지뿐이에요. 모두 막히는지 살펴봐요.`,
  no_room({ subjects: [about], needs }) {
    if (!isPiece(about)) return `이제 ${subject(about)}에 맞는 것이 없어요.`;
    return `이제 ${asObject(subject(about))} ${needs > 1 ? `${things(needs)} 모두 ` : ""}놓을 곳이 없어요.`;
  },
  most_solutions({ subjects: [about], share: [kept, total] = ["1", "1"] }) {
    if (total === "1") return `${NO_RULE} ${subject(about)}의 수는 찾아보니 딱 하나만 통해요.`;
    return `${NO_RULE} ${subject(about)}의 가장 좋은 수는 ${solutions(kept)}로 이어져요.`;
  },
  known_solution: ({ subjects: [about], estimated, fitting, notes }) =>
    notes
      ? `${NO_RULE} 탐색해 보니 새 메모는 모든 해답에서 맞아요.`
      : fitting
        ? `아래부터 쌓아요. ${subject(about)}의 수는 탐색으로 찾은 해답에서 가져왔어요.`
        : `${NO_RULE} ${subject(about)}의 수는 탐색으로 찾은 해답에서 가져왔어요.${estimated ? ` ${GUESS}` : ""}`,
  never({ subjects: [about] }, { occupied, given }) {
    const it = subject(about);
    if (given) return `${it}의 수는 처음부터 놓여 있었어요.`;
    if (occupied) return `${it}의 수는 그대로 둬도 돼요. 아직 완성할 수 있어요.`;
    if (isPiece(about)) return `여기서 이어지는 어느 해답에도 ${asTopic(it)} 쓰이지 않아요.`;
    return `여기서 ${asObject(it)} 덮는 해답은 없어요.`;
  },
} satisfies Partial<Sentences>;

function onSquares(kind: Noun): Sentences {
  const noun = NOUNS[kind];
  const some = (count: number) => `${noun} ${things(count)}`;
  const need = (all: Deduction["subjects"], count: number) =>
    `${subjects(all)}에 ${some(count)}가 더 필요`;
  const fitting = ({ subjects: all, needs }: Deduction) =>
    `${subjects(all)}에 남은 ${some(needs)}를 어떻게 놓아도`;
  const same = ({ place }: Deduction) => `같은 ${place.length > 1 ? place.length : ""}칸을 써요.`;
  const drawn = ({ groups }: Deduction) =>
    groups.length > 0 ? " 같은 글자끼리가 한 방법이에요." : "";
  const RULED_OUT = "동그라미 친 칸은 안 돼요.";
  const atMost = (count: number) => (count > 0 ? `많아야 ${things(count)}를` : "하나도 못");
  const fails = () => `동그라미 친 칸에 ${noun}을 놓으면 막혀요.`;
  return {
    only: ({ subjects: all, needs }) =>
      all[0].kind === "cell"
        ? `${subjects(all)}에는 ${noun}이 꼭 놓여야 해요.`
        : `${need(all, needs)}한데, 놓을 칸이 ${things(needs)}만 남았어요.`,
    every_way: (step) => `${fitting(step)} ${same(step)}${drawn(step)}`,
    no_way: (step) => `${fitting(step)} 동그라미 친 칸은 쓰이지 않아요.${drawn(step)}`,
    starves(step) {
      if (step.groups.length > 0)
        return `글자마다 ${subjects(step.subjects)}에 남은 ${some(step.needs)}를 놓는 방법이에요. 동그라미 친 칸에 ${noun}을 놓으면 어느 방법도 쓸 수 없어요.`;
      const who = step.subjects.map(subject).join(" 또는 ");
      const lack = step.needs > 1 ? `남은 ${some(step.needs)}를 놓을 자리가` : "안전한 칸이";
      return `동그라미 친 칸에 ${noun}을 놓으면 ${who}에 ${lack} 없어요.`;
    },
    confined: ({ subjects: inner, within, needs }) =>
      `${subjects(inner)}의 남은 ${some(needs)}는 ${subjects(within)}에 놓여야 해요. 그러면 ${asTopic(subjects(within))} 다 차니, ${RULED_OUT}`,
    noted({ subjects: all, needs, place }) {
      if (place.length > 0) return `메모 안에 ${noun}을 놓을 칸이 하나만 남았어요.`;
      if (all.length === 0)
        return `메모 안에는 ${noun}이 있어야 해요. 동그라미 친 칸에 ${noun}을 놓으면 메모 안에 안전한 칸이 없어요.`;
      return `${need(all, needs)}해요. 메모 ${needs}개로 다 차니, ${RULED_OUT}`;
    },
    blocks(step) {
      const each = `${need(step.subjects, step.needs)}해요. 어두운 블록에는 하나씩만 들어가니 블록마다 하나씩 놓여요.`;
      if (step.place.length > 0) return `${each} 그래서 한 칸짜리 블록에는 꼭 ${noun}이 놓여요.`;
      return step.rule_out.length > 0
        ? `${each} 동그라미 친 칸에 놓으면 어느 한 블록에 놓을 자리가 없어져요.`
        : each;
    },
    squeeze: (step) =>
      `${need(step.within, step.total)}해요. 다른 영역은 ${atMost(step.others)} 놓으니, ${subjects(step.subjects)}이 적어도 ${things(step.needs)}를 그곳에 놓아야 해요.`,
    spill(step) {
      const others =
        step.others > 0
          ? `다른 영역이 적어도 ${things(step.others)}를 놓으면 ${step.total > step.others ? `${things(step.total - step.others)} 자리만 남으니` : "자리가 없으니"},`
          : "그래서";
      return `${need(step.within, step.total)}해요. ${others} ${subjects(step.subjects)}은 적어도 ${things(step.needs)}를 그 밖에 놓아야 해요.`;
    },
    chain: fails,
    long_chain: fails,
    others_fail: ({ subjects: all }) => `${subjects(all)}에서는 한 칸만 빼고 모두 막혀요.`,
    all_fail: ({ subjects: all }) => `${subjects(all)}에 남은 칸은 모두 막혀요.`,
    no_room({ subjects: all, needs, groups }) {
      if (needs === 1) return `이제 ${subjects(all)}에 안전한 칸이 없어요.`;
      if (groups.length === 0) return `${need(all, needs)}한데, 그만큼 놓을 자리가 없어요.`;
      return `${need(all, needs)}한데, 하나씩만 들어가는 어두운 블록이 ${things(groups.length)}뿐이에요.`;
    },
    too_few: ({ within, total, others }) =>
      `${need(within, total)}한데, 영역들은 그곳에 ${atMost(others)} 놓아요.`,
    too_many: ({ within, total, others }) =>
      `${need(within, total)}한데, 영역들은 그곳에 적어도 ${things(others)}를 놓아야 해요.`,
    most_solutions: (step) =>
      step.share?.[1] === "1" ? forPieces.known_solution(step) : forPieces.most_solutions(step),
    known_solution: (step) =>
      step.subjects[0].kind === "cell"
        ? `간단한 규칙으로는 알 수 없지만, ${subjects(step.subjects)}에 ${noun}이 있는 해답을 탐색으로 찾았어요.`
        : forPieces.known_solution(step),
    never(step, square) {
      const it = subjects(step.subjects);
      if (square.given || square.occupied) return forPieces.never(step, square);
      return square.attacked
        ? `${it}에 ${noun}을 놓으면 판 위의 ${noun}과 부딪혀요.`
        : `여기서 ${it}에 ${noun}을 놓는 해답은 없어요.`;
    },
  };
}

export const techniques: typeof english = { names, forPieces, onSquares, inDetail };
