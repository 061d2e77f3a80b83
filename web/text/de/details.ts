import type { Deduction, Detail } from "../../generated/messages";
import type { DetailSentences, Drawn } from "../en/details";
import type { Noun } from "../formats";
import { counted, list, NOUNS, plural, subject, subjects } from "./phrases";

function limited({ limits }: Detail): string {
  const each = limits.map((one) => `${subject(one.subject)} fasst nur noch ${one.room}`);
  return each.length > 0 ? `, denn ${list(each)}` : "";
}

function roomFor(detail: Drawn): string {
  const { room, hasBlocks } = detail;
  if (room === 0) return "kein Platz";
  const where = room === 1 ? " (im dunklen Block)" : " (1 je dunklem Block)";
  return `nur Platz für ${room}${hasBlocks ? where : ""}${limited(detail)}`;
}

const side = ({ rule, within }: Deduction) =>
  within.length > 0 ? ` ${rule === "spill" ? "außerhalb von" : "in"} ${subjects(within)}` : "";

const ringed = ({ rule_out }: Detail) =>
  plural(rule_out.length, "das eingekreiste Feld", "die eingekreisten Felder");

const staysEmpty = (detail: Detail) =>
  `Also ${plural(detail.rule_out.length, "bleibt", "bleiben")} ${ringed(detail)} leer.`;

export function inDetail(noun: Noun): DetailSentences {
  const { one, many, withA } = NOUNS[noun];
  const some = (count: number) => counted(count, one, many);
  const need = ({ subjects: all, needs }: Detail) =>
    `${subjects(all)} ${plural(all.length, "braucht", "brauchen")} noch ${some(needs)}`;
  const tried = `Mit ${withA} im Kreis fielen die gestreiften Felder weg.`;
  return {
    room: (detail) => `${need(detail)}, aber es ist ${roomFor(detail)}.`,
    case: (detail, step) =>
      `${tried} ${subjects(detail.subjects)} bräuchte noch ${detail.needs}${side(step)}, aber es wäre ${roomFor(detail)}.`,
    rest: (detail, step) =>
      `${need(detail)}${side(step)}. Auf den dunklen Feldern ist ${roomFor(detail)}. Also wird das übrige Feld besetzt.`,
    spent(detail, step) {
      const [[about], [{ subject: limit }]] = [detail.subjects, detail.limits];
      const full = limit.kind === about.kind ? ", und mehr nicht" : `. Das füllt ${subject(limit)}`;
      return `${need(detail)}${side(step)}${full}. ${staysEmpty(detail)}`;
    },
    filled(detail) {
      const [{ subject: limit, room }] = detail.limits;
      return `${subject(limit)} braucht nur noch ${some(room)}, und das ${plural(room, "liefert dieser Block", "liefern diese Blöcke")}. ${staysEmpty(detail)}`;
    },
    crowded: () => `${tried} Dann bliebe der dunkle Block leer.`,
    modest: ({ subjects: all, needs }, { within }) =>
      `In ${subjects(within)} ${plural(all.length, "liefert", "liefern")} ${subjects(all)} höchstens ${some(needs)}: Mehr ${plural(all.length, "braucht", "brauchen")} sie nicht.`,
    tight: (detail, { within }) =>
      `In ${subjects(within)} ${plural(detail.subjects.length, "hat", "haben")} ${subjects(detail.subjects)} ${roomFor(detail)}.`,
    inside: (detail, { within }) => `${need(detail)}, und Platz ist nur in ${subjects(within)}.`,
    overflow: (detail, { within }) =>
      `${need(detail)}. Außerhalb von ${subjects(within)} ist ${roomFor(detail)}. Innen braucht es also mindestens ${detail.needs - detail.room}.`,
    ways(detail, step) {
      const { groups, needs, place } = detail;
      const stars = needs > step.needs ? `${step.needs} ihrer ${some(needs)}` : some(needs);
      const task = `${subjects(detail.subjects)} ${stars}${side(step)} setzen`;
      const same = `nutzt ${plural(place.length, "dasselbe Feld", `dieselben ${place.length} Felder`)}`;
      const outcome = place.length > 0 ? same : `schließt ${ringed(detail)} aus`;
      if (groups.length > 1) return `Jeder Buchstabe zeigt, wie ${task} kann. Jeder ${outcome}.`;
      if (groups.length === 1)
        return `Nur auf „a“ kann ${task}.${place.length > 0 ? "" : ` Das ${outcome}.`}`;
      return place.length > 0
        ? `Jede Art, wie ${task} kann, ${same}${limited(detail)}.`
        : `${tried} Dann könnte nicht mehr ${task}${limited(detail)}.`;
    },
  };
}
