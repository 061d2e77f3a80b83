import type { Cell } from "../../generated/messages";
import { formatsFor, type Labelled, regionName, spanOf } from "../formats";

export const { number, inFull, compact, month, weekday, shortDate, moment, fullDate, magnitude } =
  formatsFor("ko");

export const list = (items: string[]) => items.join(", ");

export const things = (count: number | string) => `${number(count)}개`;
export const solutions = (count: number | string) => `해답 ${things(count)}`;

export const solutionsInFull = (count: string) => `해답 ${inFull(count)}개`;

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;

function endsInConsonant(word: string): boolean {
  const last = word.at(-1) ?? "";
  if (/[가-힣]/.test(last)) return (last.charCodeAt(0) - FIRST_SYLLABLE) % FINALS > 0;
  return /[013678lmnr]/i.test(last); // as digits and letters are read aloud
}

const particle = (afterConsonant: string, afterVowel: string) => (word: string) =>
  word + (endsInConsonant(word) ? afterConsonant : afterVowel);

export const asObject = particle("을", "를");
export const asSubject = particle("이", "가");
export const asTopic = particle("은", "는");
export const alongWith = particle("과", "와");

export function cell(at: Cell): string {
  const axes = ["층", "행", "열"].slice(-at.length);
  return at.map((value, axis) => `${value + 1}${axes[axis]}`).join(" ");
}

export const COLOURS = {
  red: "빨간색",
  orange: "주황색",
  yellow: "노란색",
  lightGreen: "연두색",
  green: "초록색",
  teal: "청록색",
  lightBlue: "하늘색",
  blue: "파란색",
  purple: "보라색",
  pink: "분홍색",
  brown: "갈색",
  beige: "베이지색",
  olive: "올리브색",
  white: "흰색",
  grey: "회색",
  black: "검은색",
  darkRed: "진홍색",
  mint: "민트색",
  darkBlue: "남색",
  magenta: "자홍색",
  lightPink: "연분홍색",
};

export function subject(about: Labelled): string {
  const { kind, name, label, look } = about;
  if (label) return label;
  if (kind === "region") return `${regionName(about, COLOURS)} 영역`;
  if (look) return `${regionName(about, COLOURS)} ${look.isShared ? `${name} ` : ""}조각`;
  if (kind === "cell") return `${cell(name.split(",").map(Number))} 칸`;
  if (kind === "row" || kind === "column")
    return `${Number(name) + 1}${kind === "row" ? "행" : "열"}`;
  return name + { piece: " 조각", tile: "번 타일" }[kind];
}

export function subjects(all: Labelled[]): string {
  if (all.every(({ kind }) => kind === "region"))
    return `${list(all.map((one) => regionName(one, COLOURS)))} 영역`;
  const span = spanOf(all);
  return span ? `${span[0]}~${subject(all[all.length - 1])}` : list(all.map(subject));
}

/** Both end in a consonant, so they take the same particles. */
export const NOUNS = { queen: "퀸", star: "별" };

export const marks = (crosses: number, notes: number): string =>
  [crosses > 0 && `X 표시 ${things(crosses)}`, notes > 0 && `메모 ${things(notes)}`]
    .filter(Boolean)
    .join("와 ");

export const markedOnes = (crosses: number, notes: number): string =>
  `테두리 친 ${crosses + notes > 1 ? marks(crosses, notes) : notes > 0 ? "메모" : "X 표시"}`;
