import type { Deduction } from "../../generated/messages";
import type * as english from "../en/insights";
import { capital } from "../formats";
import { cells, plural, subject } from "./phrases";

export const insightNames: typeof english.insightNames = {
  corner: "Enge Ecke",
  covers: "Sichere Felder",
  cut_off: "Abgeschnitten",
  pocket: "Lücke",
  partner: "Ein Gegenstück",
  outwards: "Nach außen",
  no_partner: "Kein Gegenstück",
};

export const insightIdeas: typeof english.insightIdeas = {
  corner:
    "Passt in eine Ecke oder einen Gang nur ein Teil, egal wie gedreht, dann kann es nirgends sonst liegen.",
  covers: "Bedeckt ein Teil manche Felder, wo es auch liegt, dann sind sie für alle anderen tabu.",
  cut_off:
    "Ein Zug ist falsch, wenn er eine Lücke abtrennt, deren Größe die übrigen Teile nicht ergeben.",
  partner: "Passt zu einer Seite nur noch eine Karte, dann gehört sie daneben.",
  outwards: "Eine Seite, zu der keine übrige Karte passt, darf an kein leeres Feld grenzen.",
};

const dotted = ({ marked = [] }: Deduction) =>
  plural(marked.length, "das Feld mit Punkt", "die Felder mit Punkt");

const waysLeft = ({ subjects: [about], trials }: Deduction) =>
  trials.length > 0
    ? `Für ${subject(about)} bleiben ${trials.length + 1} Möglichkeiten.`
    : `Für ${subject(about)} bleibt nur eine Möglichkeit.`;

export const insights: typeof english.insights = {
  corner: ({ within: [piece] }) =>
    `Auf das Feld mit Punkt passt nur ${subject(piece)}, egal wie gedreht. Es wird also dort gebraucht.`,
  afterCorner: (step) =>
    `${capital(subject(step.within[0]))} muss auf den Punkt. ${waysLeft(step)}`,
  place: ({ within: [piece], ways = [] }, index) =>
    `${capital(subject(piece))} hat nur noch ${ways.length} Plätze. Hier ist ${index > 0 ? "noch " : ""}einer.`,
  covers: (step) =>
    `Wo ${subject(step.within[0])} auch liegt, es bedeckt ${dotted(step)}. Dort kann also kein anderes hin.`,
  afterCovers: (step) =>
    `${capital(subject(step.within[0]))} braucht ${dotted(step)}. ${waysLeft(step)}`,
  tooSmall: (size) => `Das trennt ${cells(size)} ab, zu wenig für jedes Teil.`,
  pocket: (size) =>
    `Das trennt ${cells(size)} ab, und keine übrigen Teile ergeben zusammen ${size}.`,

  partner: ({ within: [tile] }, side) =>
    `Zur umrandeten Seite, ${side}, passt nur noch ${subject(tile)}. Sie gehört also daneben.`,
  oneTurn: "Dort passt sie nur in einer Drehung.",
  afterPartner: (step) =>
    `${subject(step.within[0])} muss neben die umrandete Seite. ${waysLeft(step)}`,
  noPartner: (side) =>
    `Zur umrandeten Seite, ${side}, passt keine übrige Karte. Sie müsste also nach außen zeigen.`,
  failsToo: (number) => `Damit scheitert auch Zug\u00a0${number}.`,
  marked: (where) => `Markiert: ${where}.`,
  left: "Noch zu legen",
};
