import type * as english from "../en/pipsHints";
import type { Facts } from "../en/pipsHints";
import { asObject, asSubject, asTopic, list, things } from "./phrases";

export const pipsNames: typeof english.pipsNames = {
  one_fit: "하나만 맞음",
  lone_pair: "하나뿐인 이웃",
  one_sum: "하나뿐인 합",
  equal_count: "넉넉한 숫자",
  no_match: "이을 수 없는 이웃",
  few_fit: "어느 쪽이든",
  odd_split: "홀수 칸 피하기",
  few_sums: "몇 가지 합",
  spoken_for: "임자 있는 숫자",
  sum_limits: "크거나 작거나",
  only_homes: "여기뿐",
  taken: "다른 곳에 필요",
  pip_total: "눈의 총합",
  suppose: "놓아 보기",
  choice: "고르기",
  no_fit: "맞는 것 없음",
  odd_part: "홀수 칸",
  out_of_reach: "지킬 수 없는 규칙",
  few_halves: "모자란 숫자",
  few_homes: "남는 숫자",
  wrong_total: "안 맞는 총합",
};

export const pipsIdeas: typeof english.pipsIdeas = {
  one_fit: "한 칸에 맞는 도미노가 하나뿐이거나 도미노의 자리가 하나뿐이면, 그대로 놓아요.",
  lone_pair: "빈 이웃이 하나뿐인 칸은 그 이웃과 한 도미노로 덮여요.",
  one_sum: "남은 숫자로 영역의 합을 만드는 방법이 하나뿐이면, 그 숫자들이 들어가요.",
  equal_count: "모두 같아야 하는 영역에는 그 칸을 다 채울 만큼 남은 숫자만 들어가요.",
  no_match: "어떤 이웃과 함께 덮을 도미노가 없으면, 그 칸은 다른 이웃과 짝이 돼요.",
  few_fit: "한 칸을 채우거나 한 도미노를 놓는 방법을 모두 살펴요. 공통점은 확실해요.",
  odd_split: "도미노는 두 칸씩 덮으니, 홀수 개의 칸을 끊어 내면 안 돼요.",
  few_sums: "영역의 합을 만드는 방법을 모두 살펴요. 어디에도 없는 숫자는 못 들어가요.",
  spoken_for: "어떤 칸들이 한 숫자를 모두 써야 하면, 다른 칸에는 그 숫자가 못 들어가요.",
  sum_limits: "영역의 다른 칸에 들어갈 합이 정해져 있으면, 한 칸이 나머지를 맞춰야 해요.",
  only_homes: "숫자는 모두 어딘가에 놓여요. 들어갈 칸이 딱 그만큼이면 그 칸에 모두 들어가요.",
  taken: "두 칸에 맞는 도미노가 둘뿐이면 그 둘은 다른 곳에 못 써요. 하나일 때도 같아요.",
  pip_total: "남은 눈을 모두 더하고 영역의 합을 빼요. 나머지가 다른 칸에 들어가요.",
  suppose: "도미노를 놓아 보고 이어지는 수를 따라가요. 막히면 틀린 수예요.",
};

const or = (items: unknown[]) => items.join(" 또는 ");
const domino = (pips: number[]) => pips.toSorted((a, b) => a - b).join("\u2060–\u2060");
const dominoes = (all: number[][]) => list(all.map(domino));
const halves = (count: number, [number]: number[]) =>
  `${asSubject(String(number))} ${things(count)}`;
const cells = (count: number, kind: string) => `${kind} ${count > 1 ? count : ""}칸`;
const outlined = ({ cells: all }: Facts) => cells(all.length, "테두리 친");
const sums = (step: Facts) => or(step.sums.map((sum) => sum.join("+")));
const byRules = ({ hasNotes, holds }: Facts) =>
  holds.length > 0
    ? `여기에는 ${asSubject(or(holds))} 필요해요. 이웃 칸까지 따지면`
    : `규칙${hasNotes ? "과 메모" : ""}에 따르면`;
const sharing = ({ shaded }: Facts) =>
  shaded.length > 1
    ? "어두운 영역은 어떻게 채워도 적힌 만큼 써요."
    : `어두운 영역은 어떻게 채워도 ${things(shaded[0])}를 써요.`;
const why = (step: Facts) => (step.shaded.length > 0 ? ` ${sharing(step)}` : "");
const byHalves = ({ hasNotes, ringed }: Facts) =>
  `${hasNotes ? "메모에 맞고 " : ""}${ringed > 0 ? "동그라미 친 칸의 몫을 빼고 " : ""}남은 숫자`;

function need({ test, target, empty }: Facts): string {
  const it = `영역의 빈 ${empty > 1 ? empty : ""}칸은`;
  if (test === "equal") return `${it} 영역의 다른 칸과 모두 같아야 해요.`;
  if (test === "different") return `${it} 영역의 다른 칸과 모두 달라야 해요.`;
  const bound = {
    sum: `${asSubject(String(target))} 되어야`,
    less: `${target}보다 작아야`,
    more: `${target}보다 커야`,
  };
  return `${it} ${empty > 1 ? "합이 " : ""}${bound[test]} 해요.`;
}

function fits({ piece, left, dominoes: all }: Facts): string {
  if (piece)
    return `${asObject(domino(piece))} 놓는 방법은 ${left > 1 ? `${left}가지` : "하나"}뿐이에요.`;
  return `테두리 친 칸에 맞는 것은 ${dominoes(all)}뿐이${left === 1 ? "고, 놓는 방법도 하나예요" : "에요"}.`;
}

const bySums = (step: Facts) => `${need(step)} ${byHalves(step)}로는 ${sums(step)}뿐이에요.`;

function total({ total, others, within, ringed, shares }: Facts): string {
  const takers = [within.length > 0 && "합이 정해진 영역", ringed > 0 && "동그라미 친 칸"].filter(
    Boolean,
  );
  const sum = shares.length > 1 ? `${shares.join("+")} = ` : "";
  const taken =
    takers.length > 0 ? ` ${takers.join("과 ")}에 ${sum}${things(others)}가 필요해요.` : "";
  return `남은 눈은 모두 ${things(total)}예요.${taken}`;
}

const linksTaken = (matters: boolean) => (matters ? "이어진 칸은 찬 칸으로 쳐요. " : "");

const outermost = ({ ringed, extreme, cells: all }: Facts) =>
  `${ringed > 0 ? "동그라미 친 칸의 몫을 빼고 " : ""}남은 숫자 중 가장 ${extreme?.isLow ? "작은" : "큰"} ${things(all.length)}`;
const byAll = ({ hasNotes }: Facts) => `규칙${hasNotes ? "과 메모" : ""}에 맞게 남은 숫자로`;

const ODD = "홀수 개의 칸은 도미노로 못 채워요.";

export const pipsHints: typeof english.pipsHints = {
  notes: {
    help: "메모를 켜고 빈칸을 누른 뒤, 들어갈 수 있는 숫자를 누르세요. ‘잇기’는 그 칸과 이웃 칸을 한 도미노가 덮는다는 표시예요.",
    typed: "숫자 메모",
    keypad: "메모할 숫자",
    link: "다음 이웃과 잇기",
    pair: "도미노 하나",
    oneOf: or,
    inCell: (numbers) => `메모 ${numbers}`,
    linkedTo: (cell) => `${cell}과 이어짐`,
    advise: (count) => `그림의 메모${count > 1 ? ` ${things(count)}` : ""}를 남기세요.`,
  },
  look: (isRegion, count) => `${isRegion ? "테두리 친 영역" : cells(count, "테두리 친")}을 보세요.`,
  lookAtDomino: (pips) => `남은 도미노 중 ${asObject(domino(pips))} 보세요.`,
  put: (pips) => `${asObject(domino(pips))} 그림처럼 놓으세요.`,
  says: {
    one_fit: (step) => `${byRules(step)} ${fits(step)}`,
    lone_pair: ({ neighbours }) =>
      `테두리 친 칸의 빈 이웃${neighbours > 1 ? " 중 다른 칸과 이어지지 않은 것" : ""}은 하나뿐이에요.`,
    one_sum: bySums,
    equal_count: (step) =>
      `영역에 같은 숫자가 ${things(step.needs)} 필요${step.needsDouble ? "하고, 이은 칸에는 더블이 와야 " : ""}해요. ${byHalves(step)} 중 그만큼 있는 것은 ${list(step.numbers.map(String))}뿐이에요.`,
    no_match: (step) =>
      `${byRules(step)} 테두리 친 칸과 동그라미 친 칸을 함께 덮을 도미노가 없어요.${step.needsDouble ? " 같은 두 칸에는 더블이 필요해요." : ""}`,
    few_fit: (step) => `${byRules(step)} ${fits(step)}`,
    odd_split: ({ groups, isBesideLink }) =>
      `${linksTaken(isBesideLink)}테두리 친 칸과 동그라미 친 칸을 한 도미노로 덮으면 어두운 ${or([...new Set(groups.map(({ count }) => count))])}칸이 끊겨요. ${ODD}`,
    few_sums: bySums,
    spoken_for: (step) =>
      `${halves(step.total, step.numbers)} 남았는데 ${outlined(step)}에 모두 필요해요.${why(step)} 그러니 다른 칸에는 못 들어가요.`,
    sum_limits(step) {
      const [least, most] = step.numbers;
      return `${need(step)} 테두리 친 칸 말고는 ${byHalves(step)}로 ${least === most ? least : `${least}~${most}`}만 만들 수 있어요.`;
    },
    only_homes: (step) =>
      `${halves(step.total, step.numbers)} 남았는데 들어갈 곳은 ${outlined(step)}뿐이에요.`,
    taken: (step) =>
      `${asObject(step.piece ? "동그라미 친 칸" : dominoes(step.taken))} 빼면 ${fits(step)}`,
    pip_total(step) {
      const rest = `${outlined(step)}에는 ${things(step.total - step.others)}가 남아요.`;
      if (step.cells.length === 1) return rest;
      if (step.extreme) return `${rest} ${outermost(step)}를 써야 해요: ${sums(step)}.`;
      return `${rest} ${byAll(step)} 채우는 방법은 ${sums(step)}뿐이에요.`;
    },
    suppose: ({ piece, trials, left }) =>
      `${piece ? `${asObject(domino(piece))} 놓는` : "테두리 친 칸을 채우는"} 방법은 ${trials.length + left}가지예요. 안 되는 것을 찾아봐요.`,
    choice: () => "둘 다 맞으니 마음대로 고르세요. 여기서는 첫 번째로 할게요.",
    no_fit: ({ piece }) =>
      piece
        ? `이제 ${asTopic(domino(piece))} 놓을 곳이 없어요.`
        : "이제 표시된 칸에 맞는 도미노가 없어요.",
    odd_part: ({ ringed, isBesideLink }) =>
      `${linksTaken(isBesideLink)}${cells(ringed, "표시된")}이 끊겼어요. ${ODD}`,
    out_of_reach: (step) => `${need(step)} ${byHalves(step)}로는 안 돼요.`,
    few_halves: (step) =>
      `${outlined(step)}에 ${halves(step.needs, step.numbers)} 필요한데 ${step.total > 0 ? `${things(step.total)}만 남았어요` : "남은 것이 없어요"}.${why(step)}`,
    few_homes: ({ total, numbers, ringed }) =>
      `${halves(total, numbers)} 남았는데 들어갈 곳${ringed > 0 ? `은 ${cells(ringed, "동그라미 친")}뿐이에요` : "이 없어요"}.`,
    wrong_total(step) {
      const rest = step.total - step.others;
      if (rest < 0) return `${total(step)} 눈이 모자라요.`;
      if (step.cells.length === 0)
        return `${total(step)} 나머지 ${things(rest)}가 들어갈 칸이 없어요.`;
      const cannot = `${cells(step.cells.length, "표시된")}에 딱 ${things(rest)}를 채울 수 없어요.`;
      if (!step.extreme || step.extreme.sum === rest)
        return `${total(step)} ${byAll(step)}는 ${cannot}`;
      return `${total(step)} ${cannot} ${outermost(step)}를 써도 눈이 ${things(step.extreme.sum)}예요.`;
    },
  },
  total,
  needed: ({ taken }) =>
    `동그라미 친 ${taken.length > 1 ? "두 " : ""}칸에 맞는 것은 ${dominoes(taken)}뿐이에요. 그러니 거기에 써야 해요.`,
  survivors: (count) => `이제 ${count}가지가 남아요.`,
  choose: "해답이 여럿 남아서 고를 수 있어요. 테두리 친 칸을 보세요.",
  choices: ["이렇게 놓으면 해답 하나로 이어져요.", "이렇게 놓으면 다른 해답으로 이어져요."],
  claim(pairs, count, numbers, isOutlined) {
    const held = numbers
      ? `${isOutlined ? "테두리 친" : "새로 메모한"} 칸${count > 1 ? "마다" : "에는"} ${asSubject(or(numbers))} 들어가요.`
      : "새로 메모한 숫자만 남아요.";
    const claims = [pairs > 0 && "새로 이은 두 칸은 한 도미노가 덮어요.", count > 0 && held];
    return `그러니 ${claims.filter(Boolean).join(" ")}`;
  },
  drawn: { outlined: "테두리", dashed: "점선", ringed: "동그라미", shaded: "어두운 칸" },
};
