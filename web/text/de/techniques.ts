import type { Deduction } from "../../generated/messages";
import type { techniques as english, Sentences } from "../en/techniques";
import { capital, isPiece, type Noun } from "../formats";
import { inDetail } from "./details";
import { insightNames } from "./insights";
import { counted, NOUNS, plural, solutions, subject, subjects } from "./phrases";
import { pipsNames } from "./pipsHints";

const names: typeof english.names = {
  ...insightNames,
  ...pipsNames,
  only: "Einzige Wahl",
  every_way: "Immer dabei",
  no_way: "Nie dabei",
  starves: "Zu nah",
  confined: "Eingesperrt",
  blocks: "Blöcke",
  noted: "Laut Notiz",
  squeeze: "Engpass",
  spill: "Überlauf",
  chain: "Was wäre, wenn",
  long_chain: "Lange Probe",
  others_fail: "Ausschluss",
  most_solutions: "Suche",
  known_solution: "Suche",
  never: "Suche",
  no_room: "Kein Platz",
  too_few: "Zu wenige",
  too_many: "Zu viele",
  all_fail: "Alles scheitert",
};

const NO_RULE = "Keine einfache Regel erzwingt einen Zug.";

const forPieces = {
  only: ({ subjects: [about] }) =>
    isPiece(about)
      ? `${capital(subject(about))} passt nur noch auf eine Weise.`
      : `${subject(about)} lässt sich nur noch auf eine Weise füllen.`,
  others_fail: ({ subjects: all, trials }) =>
    `Für ${subjects(all)} gibt es ${trials.length + 1} Möglichkeiten. Mal sehen, was nicht geht.`,
  all_fail: ({ subjects: all, trials }) =>
    `Für ${subjects(all)} gibt es jetzt nur ${counted(trials.length, "Möglichkeit", "Möglichkeiten")}. Wir werden sehen: Keine geht.`,
  no_room({ subjects: [about], needs }) {
    if (!isPiece(about)) return `Jetzt passt nichts mehr auf ${subject(about)}.`;
    return `Jetzt hat ${subject(about)} keinen Platz${needs > 1 ? ` für alle ${needs} Exemplare` : ""}.`;
  },
  most_solutions({ subjects: [about], share: [kept, total] = ["1", "1"] }) {
    if (total === "1")
      return `${NO_RULE} Wir haben gesucht: Für ${subject(about)} führt nur ein Zug zum Ziel.`;
    return `${NO_RULE} Der beste Zug für ${subject(about)} führt zu ${solutions(kept)}.`;
  },
  known_solution: ({ subjects: [about], estimated, fitting, notes }) =>
    notes
      ? `${NO_RULE} Die Suche zeigt: Die neue Notiz gilt in jeder Lösung.`
      : fitting
        ? `Wir bauen von unten auf. Der Zug für ${subject(about)} stammt aus einer gefundenen Lösung.`
        : estimated
          ? `${NO_RULE} Der Zug für ${subject(about)} geht auf, geschätzt auf viele Arten.`
          : `${NO_RULE} Der Zug für ${subject(about)} stammt aus einer Lösung, die wir gefunden haben.`,
  never({ subjects: [about] }, { occupied, given }) {
    const it = subject(about);
    if (given) return `Der Zug auf ${it} gehört zum Rätsel.`;
    if (occupied) return `Der Zug auf ${it} kann bleiben: Das Rätsel ist noch lösbar.`;
    return `Von hier aus ${isPiece(about) ? "verwendet" : "bedeckt"} keine Lösung ${it}.`;
  },
} satisfies Partial<Sentences>;

function onSquares(noun: Noun): Sentences {
  const { one, many, a, withA } = NOUNS[noun];
  const some = (count: number) => counted(count, one, many);
  const need = (all: Deduction["subjects"], count: number) =>
    `In ${subjects(all)} ${plural(count, "fehlt", "fehlen")} ${some(count)}`;
  const onRinged = ({ rule_out }: Deduction) =>
    `auf ${plural(rule_out.length, "dem", "einem")} eingekreisten Feld`;
  const ringed = ({ rule_out }: Deduction) =>
    plural(rule_out.length, "das eingekreiste Feld", "die eingekreisten Felder");
  const same = ({ place }: Deduction) =>
    plural(place.length, "dasselbe Feld", `dieselben ${place.length} Felder`);
  const drawn = ({ groups }: Deduction) =>
    groups.length > 0 ? " Jeder Buchstabe zeigt eine Möglichkeit." : "";
  const atMost = (count: number) => (count > 0 ? `höchstens ${count}` : "nichts");
  const fails = (step: Deduction) => `Mit ${withA} ${onRinged(step)} geht es nicht weiter.`;
  return {
    only: ({ subjects: all, needs }) =>
      all[0].kind === "cell"
        ? `Auf ${subjects(all)} muss ${a} stehen.`
        : `${need(all, needs)}, und es ${plural(needs, "bleibt nur ein Feld", `bleiben nur ${needs} Felder`)}.`,
    every_way: (step) =>
      `${need(step.subjects, step.needs)}, und jede Möglichkeit nutzt ${same(step)}.${drawn(step)}`,
    no_way: (step) =>
      `${need(step.subjects, step.needs)}, und keine Möglichkeit nutzt ${ringed(step)}.${drawn(step)}`,
    starves(step) {
      if (step.groups.length > 0)
        return `${need(step.subjects, step.needs)}.${drawn(step)} Mit ${withA} ${onRinged(step)} bliebe keine übrig.`;
      const who = step.subjects.map(subject).join(" oder ");
      const lack = step.needs > 1 ? `keinen Platz für ${step.needs} weitere` : "kein sicheres Feld";
      return `Mit ${withA} ${onRinged(step)} hätte ${who} ${lack}.`;
    },
    confined: (step) =>
      `${need(step.subjects, step.needs)}. Platz dafür ist nur in ${subjects(step.within)}. Mehr ${plural(step.within.length, "braucht", "brauchen")} diese nicht, also ${plural(step.rule_out.length, "bleibt", "bleiben")} ${ringed(step)} leer.`,
    noted(step) {
      const { subjects: all, needs, place, rule_out } = step;
      if (place.length > 0) return "In deiner Notiz ist nur noch ein Feld frei.";
      if (all.length === 0)
        return `In deine Notiz gehört ${a}. Mit ${withA} ${onRinged(step)} hätte sie kein sicheres Feld.`;
      return `${need(all, needs)}. Dafür ${plural(needs, "sorgt schon deine Notiz", `sorgen schon deine ${needs} Notizen`)}, also ${plural(rule_out.length, "bleibt", "bleiben")} ${ringed(step)} leer.`;
    },
    blocks(step) {
      const each = `${need(step.subjects, step.needs)}. Ein dunkler Block fasst nur ${noun === "star" ? "einen" : "eine"}, also wird jeder gebraucht.`;
      if (step.place.length > 0) return `${each} Auf ein einzelnes Feld muss also ${a}.`;
      return step.rule_out.length > 0
        ? `${each} Mit ${withA} ${onRinged(step)} bliebe ein Block leer.`
        : each;
    },
    squeeze: (step) =>
      `${need(step.within, step.total)}. Andere Regionen liefern ${atMost(step.others)}, also muss ${subjects(step.subjects)} mindestens ${step.needs} liefern.`,
    spill(step) {
      const others =
        step.others > 0
          ? `. Andere Regionen liefern mindestens ${step.others}, es bleibt ${step.total > step.others ? `Platz für ${step.total - step.others}` : "kein Platz"}`
          : "";
      return `${need(step.within, step.total)}${others}. Also muss ${subjects(step.subjects)} mindestens ${step.needs} woanders setzen.`;
    },
    chain: fails,
    long_chain: fails,
    others_fail: ({ subjects: all }) => `In ${subjects(all)} scheitern alle Felder bis auf eines.`,
    all_fail: ({ subjects: all }) => `In ${subjects(all)} scheitert jedes übrige Feld.`,
    no_room({ subjects: all, needs, groups }) {
      if (needs === 1) return `Jetzt ist in ${subjects(all)} kein Feld mehr sicher.`;
      if (groups.length === 0) return `${need(all, needs)}, aber so viele passen nicht mehr.`;
      return `${need(all, needs)}, aber es gibt nur ${counted(groups.length, "dunklen Block", "dunkle Blöcke")}, und in keinen passen zwei.`;
    },
    too_few: ({ within, total, others }) =>
      `${need(within, total)}, aber die Regionen liefern ${atMost(others)}.`,
    too_many: ({ within, total, others }) =>
      `${need(within, total)}, aber die Regionen liefern mindestens ${others}.`,
    most_solutions: (step) =>
      step.share?.[1] === "1" ? forPieces.known_solution(step) : forPieces.most_solutions(step),
    known_solution: (step) =>
      step.subjects[0].kind === "cell"
        ? `Keine einfache Regel verrät das, aber wir kennen eine Lösung mit ${withA} auf ${subjects(step.subjects)}.`
        : forPieces.known_solution(step),
    never(step, square) {
      const it = subjects(step.subjects);
      if (square.given || square.occupied) return forPieces.never(step, square);
      return square.attacked
        ? `Auf ${it} würde ${a} eine Regel brechen.`
        : `Von hier aus gibt es keine Lösung mit ${withA} auf ${it}.`;
    },
  };
}

export const techniques: typeof english = { names, forPieces, onSquares, inDetail };
