import type * as english from "../en/pipsHints";
import type { Facts } from "../en/pipsHints";
import { capital } from "../formats";
import { counted, list, plural } from "./phrases";

export const pipsNames: typeof english.pipsNames = {
  one_fit: "Nur einer passt",
  lone_pair: "Einziger Nachbar",
  one_sum: "Nur eine Summe",
  equal_count: "Genug Hälften",
  no_match: "Kein Stein dorthin",
  few_fit: "So oder so",
  odd_split: "Ungerader Rest",
  few_sums: "Wenige Summen",
  spoken_for: "Schon vergeben",
  sum_limits: "Hoch oder tief",
  only_homes: "Nirgends sonst",
  taken: "Anderswo nötig",
  pip_total: "Alle Augen",
  suppose: "Stein auf Probe",
  choice: "Deine Wahl",
  no_fit: "Nichts passt",
  odd_part: "Ungerade Lücke",
  out_of_reach: "Unerreichbar",
  few_halves: "Zu wenige Hälften",
  few_homes: "Zu viele Hälften",
  wrong_total: "Falsche Augenzahl",
};

export const pipsIdeas: typeof english.pipsIdeas = {
  one_fit: "Passt auf ein Feld nur ein Stein, oder hat ein Stein nur einen Platz, dann leg ihn.",
  lone_pair: "Ein Feld mit nur einem freien Nachbarn teilt sich seinen Stein mit ihm.",
  one_sum: "Ergeben die übrigen Hälften eine Summe nur auf eine Art, kennst du ihre Zahlen.",
  equal_count: "Eine Region aus Gleichen braucht eine Zahl, von der genug Hälften übrig sind.",
  no_match: "Passt zu einem Nachbarn hin kein Stein, gehört das Feld mit einem anderen zusammen.",
  few_fit:
    "Geh die Möglichkeiten für ein Feld oder einen Stein durch. Was alle teilen, ist sicher.",
  odd_split: "Steine bedecken je zwei Felder. Keiner darf also eine ungerade Anzahl abtrennen.",
  few_sums: "Geh durch, wie sich eine Summe bilden lässt. Eine Zahl, die nie vorkommt, fällt weg.",
  spoken_for: "Brauchen manche Felder alle Hälften einer Zahl, bekommt kein anderes eine.",
  sum_limits: "Fasst der Rest einer Region nur so und so viel, muss ein Feld es ausgleichen.",
  only_homes:
    "Jede Hälfte braucht ein Feld. Passt eine Zahl auf gerade genug, liegt sie auf allen.",
  taken: "Passen auf zwei Felder nur zwei Steine, liegen sie nirgends sonst. Ebenso mit einem.",
  pip_total:
    "Zähl alle Augen im Vorrat und zieh die Summen ab. Der Rest liegt auf den übrigen Feldern.",
  suppose: "Probier einen Stein und verfolge, was er erzwingt. Scheitert etwas, war er falsch.",
};

const or = (items: unknown[]) =>
  new Intl.ListFormat("de", { type: "disjunction" }).format(items.map(String));
const domino = (pips: number[]) => pips.toSorted((a, b) => a - b).join("\u2060–\u2060");
const dominoes = (all: number[][]) => list(all.map(domino));
const halves = (count: number, [number]: number[]) => `${count}-mal die ${number}`;
/** In the nominative or the accusative. */
const cells = (count: number, kind: string) =>
  plural(count, `das ${kind}e Feld`, `die ${count} ${kind}en Felder`);
const outlined = ({ cells: all }: Facts) => cells(all.length, "umrandet");
const sums = (step: Facts) => or(step.sums.map((sum) => sum.join("+")));
const byRules = ({ hasNotes, holds }: Facts) =>
  holds.length > 0
    ? `Das umrandete Feld braucht ${or(holds)}. Wegen seiner Nachbarn`
    : `Laut Regeln${hasNotes ? " und Notizen" : ""}`;
const sharing = ({ shaded }: Facts) =>
  shaded.length > 1
    ? "Jede schattierte Region braucht so viele, wie sie zeigt."
    : `Die schattierte Region braucht in jedem Fall ${shaded[0]}.`;
const why = (step: Facts) => (step.shaded.length > 0 ? ` ${sharing(step)}` : "");
const outlinedNeed = (step: Facts) =>
  `${outlined(step)} ${plural(step.cells.length, "braucht", "brauchen")}`;
const besidesRinged = ({ ringed }: Facts) =>
  ringed > 0 ? ` (ohne die für ${plural(ringed, "den Ring", "die Ringe")})` : "";
const byHalves = (step: Facts) =>
  `${step.hasNotes ? "den Notizen und " : ""}den übrigen Hälften${besidesRinged(step)}`;

function need({ test, target, empty }: Facts): string {
  const it = plural(
    empty,
    "Das leere Feld der Region muss",
    `Die ${empty} leeren Felder der Region müssen`,
  );
  if (test === "equal") return `${it} allen anderen darin gleichen.`;
  if (test === "different") return `${it} sich von allen anderen darin unterscheiden.`;
  return `${it} ${{ sum: "", less: "weniger als ", more: "mehr als " }[test]}${target} ergeben.`;
}

/** It begins with the verb. */
function fits({ piece, left, dominoes: all, holds, rule }: Facts): string {
  if (piece) return `passt ${domino(piece)} nur auf ${plural(left, "eine Art", `${left} Arten`)}.`;
  const ways = left === 1 ? ", und nur auf eine Art" : "";
  return `${plural(all.length, "passt", "passen")} ${holds.length > 0 && rule !== "taken" ? "dort" : "auf das umrandete Feld"} nur ${dominoes(all)}${ways}.`;
}

const bySums = (step: Facts) => `${need(step)} Mit ${byHalves(step)} geht nur ${sums(step)}.`;

function total({ total, others, within, ringed, shares }: Facts): string {
  const takers = [within.length > 0 && "Summenregionen", ringed > 0 && "Ringe"].filter(Boolean);
  const sum = shares.length > 1 ? `${shares.join("+")} = ${others}` : others;
  const taken = takers.length > 0 ? ` Die ${takers.join(" und die ")} brauchen noch ${sum}.` : "";
  return `Der Vorrat hat insgesamt ${counted(total, "Auge", "Augen")}.${taken}`;
}

const linksTaken = (matters: boolean) => (matters ? "Verbundene Felder gelten als belegt. " : "");

const outermost = (step: Facts) => {
  const end = step.extreme?.isLow ? "kleinste" : "größte";
  return `die ${plural(step.cells.length, `${end} übrige Hälfte`, `${step.cells.length} ${end}n übrigen Hälften`)}${besidesRinged(step)}`;
};
const byAll = ({ hasNotes }: Facts) =>
  `Mit den Regeln${hasNotes ? ", den Notizen" : ""} und den übrigen Hälften`;

const ODD = "Eine ungerade Anzahl lässt sich nicht füllen.";

export const pipsHints: typeof english.pipsHints = {
  notes: {
    help: "Mit „Notizen“ tippst du ein leeres Feld an und dann seine möglichen Zahlen. „Verbinden“ heißt: Ein Stein bedeckt es und einen Nachbarn.",
    typed: "Zahl notieren",
    keypad: "Zahlen zum Notieren",
    link: "Mit dem nächsten Nachbarn verbinden",
    pair: "ein Stein",
    oneOf: or,
    inCell: (numbers) => `notiert: ${numbers}`,
    linkedTo: (cell) => `verbunden mit ${cell}`,
    advise: (count) =>
      `Übernimm die ${plural(count, "gezeigte Notiz", `${count} gezeigten Notizen`)}.`,
  },
  look: (isRegion, count) =>
    `Sieh dir ${isRegion ? "die umrandete Region" : cells(count, "umrandet")} an.`,
  lookAtDomino: (pips) => `Sieh dir den Stein ${domino(pips)} im Vorrat an.`,
  put: (pips) => `Leg den Stein ${domino(pips)} wie gezeigt.`,
  says: {
    one_fit: (step) => `${byRules(step)} ${fits(step)}`,
    lone_pair: ({ neighbours }) =>
      `Das umrandete Feld hat nur einen freien Nachbarn${neighbours > 1 ? ", der nicht schon verbunden ist" : ""}.`,
    one_sum: bySums,
    equal_count: (step) =>
      `Die Region braucht ${step.needs} gleiche Hälften${step.needsDouble ? ", mit einem Pasch auf der Verbindung" : ""}. So viele${besidesRinged(step)} gibt es${step.hasNotes ? " passend zu den Notizen" : ""} nur von der ${list(step.numbers.map(String))}.`,
    no_match: (step) =>
      `${byRules(step)} passt kein übriger Stein ${step.holds.length > 0 ? "von dort" : "vom umrandeten Feld"} ${plural(step.ringed, "zum", "zu einem")} Ring.${step.needsDouble ? " Gleiche Felder brauchen einen Pasch." : ""}`,
    few_fit: (step) => `${byRules(step)} ${fits(step)}`,
    odd_split: ({ ringed, groups, isBesideLink }) =>
      `${linksTaken(isBesideLink)}Ein Stein vom umrandeten Feld ${plural(ringed, "zum", "zu einem")} Ring trennt ${or([...new Set(groups.map(({ count }) => count))])} ${groups.every(({ count }) => count === 1) ? "schattiertes Feld" : "schattierte Felder"} ab. ${ODD}`,
    few_sums: bySums,
    spoken_for: (step) =>
      `Der Vorrat hat ${halves(step.total, step.numbers)}, und ${outlinedNeed(step)} ${step.total > 1 ? "alle" : "sie"}.${why(step)} Sonst liegt also nirgends eine ${step.numbers[0]}.`,
    sum_limits(step) {
      const [least, most] = step.numbers;
      return `${need(step)} Ohne das umrandete sind es mit ${byHalves(step)} ${least === most ? least : `${least} bis ${most}`}.`;
    },
    only_homes: (step) =>
      `Der Vorrat hat ${halves(step.total, step.numbers)}, und sie passt nur auf ${outlined(step)}.`,
    taken: (step) =>
      `Ohne ${step.piece ? cells(step.within_cells.length, "eingekreist") : dominoes(step.taken)} ${fits(step)}`,
    pip_total(step) {
      const rest = `Für ${outlined(step)} ist der Rest ${step.total - step.others}.`;
      if (step.cells.length === 1) return rest;
      if (step.extreme) return `${rest} Das schaffen nur ${outermost(step)}: ${sums(step)}.`;
      return `${rest} ${byAll(step)} geht nur ${sums(step)}.`;
    },
    suppose: ({ piece, trials, left }) =>
      `Für ${piece ? `den Stein ${domino(piece)}` : "das umrandete Feld"} gibt es ${trials.length + left} Möglichkeiten. Mal sehen, was nicht geht.`,
    choice: () => "Beides ist richtig, du entscheidest. Wir nehmen das Erste.",
    no_fit: ({ piece }) =>
      piece
        ? `Jetzt hat der Stein ${domino(piece)} keinen Platz.`
        : "Jetzt passt kein Stein auf das markierte Feld.",
    odd_part: ({ ringed, isBesideLink }) =>
      `${linksTaken(isBesideLink)}${capital(cells(ringed, "markiert"))} ${plural(ringed, "ist", "sind")} abgetrennt. ${ODD}`,
    out_of_reach: (step) => `${need(step)} Mit ${byHalves(step)} geht das nicht.`,
    few_halves: (step) =>
      `${capital(outlinedNeed(step))} ${halves(step.needs, step.numbers)}, aber der Vorrat hat ${step.total > 0 ? `sie nur ${step.total}-mal` : "keine"}.${why(step)}`,
    few_homes: ({ total, numbers, ringed }) =>
      `Der Vorrat hat ${halves(total, numbers)}, aber sie passt ${ringed > 0 ? `nur auf ${cells(ringed, "eingekreist")}` : "auf kein Feld"}.`,
    wrong_total(step) {
      const rest = step.total - step.others;
      if (rest < 0) return `${total(step)} Das ist zu viel.`;
      if (step.cells.length === 0)
        return `${total(step)} Für den Rest von ${rest} ist kein Feld da.`;
      const where = cells(step.cells.length, "markiert");
      if (!step.extreme || step.extreme.sum === rest)
        return `${total(step)} ${byAll(step)} passt der Rest von ${rest} nicht auf ${where}.`;
      return `${total(step)} Der Rest von ${rest} passt nicht auf ${where}: ${capital(outermost(step))} ${plural(step.cells.length, "ist", "ergeben")} ${step.extreme.sum}.`;
    },
  },
  total,
  needed: ({ taken }) =>
    `Auf ${cells(taken.length, "eingekreist")} ${plural(taken.length, "passt", "passen")} nur ${dominoes(taken)}. ${plural(taken.length, "Dieser Stein wird", "Beide werden")} also dort gebraucht.`,
  survivors: (count) =>
    `Es ${plural(count, "bleibt eine Möglichkeit", `bleiben ${count} Möglichkeiten`)}.`,
  choose: "Mehrere Lösungen sind übrig, du hast die Wahl. Sieh dir das umrandete Feld an.",
  choices: ["Dieser Stein führt zu einer Lösung.", "Und dieser führt zu einer anderen."],
  claim(pairs, count, numbers, isOutlined) {
    const linked = `Ein Stein bedeckt also ${plural(pairs, "die neu verbundenen Felder", "jedes neu verbundene Paar")}.`;
    const held = numbers
      ? `Auf ${plural(count, "das", "jedes")} ${isOutlined ? "umrandete" : "neu notierte"} Feld kommt ${pairs > 0 ? "" : "also "}${or(numbers)}.`
      : `Es bleiben ${pairs > 0 ? "" : "also "}nur die neu notierten Zahlen.`;
    return [pairs > 0 && linked, count > 0 && held].filter(Boolean).join(" ");
  },
  drawn: {
    outlined: "Umrandet",
    dashed: "Gestrichelt",
    ringed: "Eingekreist",
    shaded: "Schattiert",
  },
};
