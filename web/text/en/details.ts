/** The sentences of a reason that takes several pictures. `DetailKind` says what each claims. */
import type { Deduction, Detail, DetailKind } from "../../generated/messages";
import { capital, type Noun } from "../formats";
import { counted, list, plural, subject, subjects } from "./phrases";

export type Drawn = Detail & { hasBlocks: boolean };

/** The kind `main` has the sentence of its rule. */
export type DetailSentences = Record<
  Exclude<DetailKind, "main">,
  (detail: Drawn, step: Deduction) => string
> & { main?: never };

function limited({ limits }: Detail): string {
  const each = limits.map((one) => `${subject(one.subject)} can take only ${one.room} more`);
  return each.length > 0 ? `, as ${list(each)}` : "";
}

function roomFor(detail: Drawn): string {
  const { room, hasBlocks } = detail;
  if (room === 0) return "no safe square";
  const where = room === 1 ? ", in the shaded block" : ", one in each shaded block";
  return `room for only ${room}${hasBlocks ? where : ""}${limited(detail)}`;
}

const side = ({ rule, within }: Deduction) =>
  within.length > 0 ? ` ${rule === "spill" ? "outside" : "in"} ${subjects(within)}` : "";

const ringed = ({ rule_out }: Detail) => `ringed ${plural(rule_out.length, "square", "squares")}`;

const staysEmpty = (detail: Detail) =>
  `its ${ringed(detail)} ${plural(detail.rule_out.length, "stays", "stay")} empty`;

export function inDetail(noun: Noun): DetailSentences {
  const some = (count: number) => counted(count, noun);
  const need = ({ subjects: all, needs }: Detail) =>
    `${capital(subjects(all))} still ${plural(all.length, "needs", "need")} ${some(needs)}`;
  const tried = `A ${noun} on the ringed square would rule out the striped ones`;
  return {
    room: (detail) => `${need(detail)}, but has ${roomFor(detail)}.`,
    case: (detail, step) =>
      `${tried}. ${capital(subjects(detail.subjects))} would need ${detail.needs} more${side(step)}, but have ${roomFor(detail)}.`,
    rest: (detail, step) =>
      `${need(detail)}${side(step)}. Its shaded squares have ${roomFor(detail)}, so the square left over gets one.`,
    spent(detail, step) {
      const [[about], [{ subject: limit }]] = [detail.subjects, detail.limits];
      const stars = `${some(detail.needs)}${side(step)}`;
      return limit.kind === about.kind
        ? `With ${stars}, ${subject(about)} has all that it needs. So ${staysEmpty(detail)}.`
        : `${capital(subject(about))} needs ${stars}, all in ${subject(limit)}. That fills the ${limit.kind}, so ${staysEmpty(detail)}.`;
    },
    filled(detail) {
      const [{ subject: limit, room }] = detail.limits;
      const from = plural(room, "it from this block", "them from these blocks");
      return `${capital(subject(limit))} needs just ${room} more ${plural(room, noun, `${noun}s`)}, and gets ${from}. So ${staysEmpty(detail)}.`;
    },
    crowded: () => `${tried}, and so leave the shaded block without its ${noun}.`,
    modest: ({ subjects: all, needs }, { within }) =>
      `In ${subjects(within)}, ${subjects(all)} can put at most ${some(needs)}: that is all ${plural(all.length, "it still needs", "they still need")}.`,
    tight: (detail, { within }) =>
      `In ${subjects(within)}, ${subjects(detail.subjects)} ${plural(detail.subjects.length, "has", "have")} ${roomFor(detail)}.`,
    inside: (detail, { within }) =>
      `${need(detail)}, and ${plural(detail.subjects.length, "has", "have")} free squares only in ${subjects(within)}.`,
    overflow: (detail, { within }) =>
      `${need(detail)}. Outside ${subjects(within)} there is ${roomFor(detail)}, so at least ${detail.needs - detail.room} must go inside.`,
    ways(detail, step) {
      const { groups, needs, place } = detail;
      const who = subjects(detail.subjects);
      const task = `put ${needs > step.needs ? `${step.needs} of its ` : ""}${some(needs)}${side(step)}`;
      const same = `uses the same ${plural(place.length, "square", `${place.length} squares`)}`;
      const outcome = place.length > 0 ? same : `rules out the ${ringed(detail)}`;
      if (groups.length > 1)
        return `Each letter marks one way for ${who} to ${task}. Each ${outcome}.`;
      if (groups.length === 1)
        return `“a” marks the only way for ${who} to ${task}.${place.length > 0 ? "" : ` It ${outcome}.`}`;
      return place.length > 0
        ? `Every way for ${who} to ${task} ${same}${limited(detail)}.`
        : `${tried}, and leave ${who} no way to ${task}${limited(detail)}.`;
    },
  };
}
