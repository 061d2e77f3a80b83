import type { Deduction, Detail } from "../../generated/messages";
import type { DetailSentences, Drawn } from "../en/details";
import type { Noun } from "../formats";
import { asTopic, list, NOUNS, subject, subjects, things } from "./phrases";

const RULED_OUT = "동그라미 친 칸은 안 돼요.";

function limited({ limits }: Detail): string {
  const each = limits.map((one) => `${subject(one.subject)}에는 ${things(one.room)}만`);
  return each.length > 0 ? `${list(each)} 더 들어가서 ` : "";
}

function roomFor(detail: Drawn): string {
  const { room, hasBlocks } = detail;
  if (room === 0) return "안전한 칸이 없어요.";
  const blocks = hasBlocks ? "어두운 블록마다 하나씩, " : "";
  return `${limited(detail)}${blocks}${things(room)} 자리뿐이에요.`;
}

const side = ({ rule, within }: Deduction) =>
  within.length > 0 ? `${subjects(within)}${rule === "spill" ? " 밖" : ""}에 ` : "";

export function inDetail(kind: Noun): DetailSentences {
  const noun = NOUNS[kind];
  const some = (count: number) => `${noun} ${things(count)}`;
  const need = ({ subjects: all, needs }: Detail, where = "") =>
    `${asTopic(subjects(all))} ${where}${some(needs)}가 더 필요`;
  const tried = `동그라미 친 칸에 ${noun}을 놓으면 빗금 친 칸은 못 써요.`;
  return {
    room: (detail) => `${need(detail)}한데, ${roomFor(detail)}`,
    case: (detail, step) => `${tried} ${need(detail, side(step))}한데, ${roomFor(detail)}`,
    rest: (detail, step) =>
      `${need(detail, side(step))}한데, 어두운 칸에는 ${roomFor(detail)} 그러니 남은 칸에 하나가 놓여요.`,
    spent: (detail, step) =>
      `${need(detail, side(step))}해요. 그것으로 ${asTopic(subject(detail.limits[0].subject))} 다 차니, ${RULED_OUT}`,
    filled: ({ limits: [{ subject: limit, room }] }) =>
      `${subject(limit)}에 남은 ${some(room)}는 이 블록에서 나와요. 그러니 ${RULED_OUT}`,
    crowded: () => `${tried} 그러면 어두운 블록에 놓을 자리가 없어져요.`,
    modest: (detail, { within }) =>
      `${need(detail)}할 뿐이니, ${subjects(within)}에도 많아야 그만큼 놓아요.`,
    tight: (detail, { within }) =>
      `${subjects(within)}에서 ${asTopic(subjects(detail.subjects))} ${roomFor(detail)}`,
    inside: (detail, { within }) => `${need(detail)}한데, 빈칸이 ${subjects(within)}에만 있어요.`,
    overflow: (detail, { within }) =>
      `${need(detail)}한데, ${subjects(within)} 밖에는 ${roomFor(detail)} 적어도 ${things(detail.needs - detail.room)}는 안에 놓여요.`,
    ways(detail, step) {
      const { groups, needs, place } = detail;
      const stars = needs > step.needs ? `${some(needs)} 중 ${things(step.needs)}` : some(needs);
      const task = `${subjects(detail.subjects)}이 ${side(step)}${stars}를 놓는 방법`;
      const same = `같은 ${place.length > 1 ? place.length : ""}칸을 써요.`;
      if (groups.length > 1)
        return `글자마다 ${task}이에요. 어느 쪽이든 ${place.length > 0 ? same : RULED_OUT}`;
      if (groups.length === 1)
        return `${task}은 a뿐이에요.${place.length > 0 ? "" : ` 그러니 ${RULED_OUT}`}`;
      return place.length > 0
        ? `${limited(detail)}${task}은 모두 ${same}`
        : `${tried} ${limited(detail)}${task}이 없어져요.`;
    },
  };
}
