import type { Reason, ReasonCode } from "../../generated/messages";
import { isPiece } from "../formats";
import { counted, number, subject } from "./phrases";

export const reasons: Record<ReasonCode, (reason: Reason) => string> = {
  complete: () => "Alles passt.",
  witness: () => "Das lässt sich noch lösen.",
  budget: () => "Dafür hat die Zeit nicht gereicht.",
  no_option: ({ subject: about }) => {
    if (!about) return "Es geht kein Zug mehr.";
    if (isPiece(about)) return `Für ${subject(about)} ist kein Platz mehr.`;
    if (about.kind === "cell") return `Auf ${subject(about)} passt nichts mehr.`;
    return `In ${subject(about)} ist kein Feld mehr sicher.`;
  },
  area: ({ numbers: [free, pieces] = [0, 0] }) =>
    `Das Brett hat ${counted(free, "freies Feld", "freie Felder")}, die übrigen Teile bedecken aber ${number(pieces)}.`,
  wrong_halves: () =>
    "Mit den übrigen Hälften lässt sich die Regel der markierten Region nicht erfüllen.",
  few_borders: ({ numbers: [needed, left] = [0, 0] }) =>
    `Der Rahmen braucht noch ${counted(needed, "dunkle Kante", "dunkle Kanten")}, die übrigen Karten haben ${left}.`,
  pocket: ({ cells }) =>
    `${cells.length === 1 ? "Das einzelne Feld" : `Die Lücke aus ${cells.length} Feldern`} lässt sich nicht mehr füllen.`,
  colours: ({ numbers: [dark, light] = [0, 0] }) =>
    `Als Schachbrett sind ${dark} dunkle und ${light} helle Felder frei. Dazu passen die Teile nicht.`,
  partners: ({ numbers: [many, few] = [0, 0] }) =>
    `Jeder Punkt braucht einen Ring als Partner: ${counted(many, "Punkt", "Punkte")}, aber nur ${counted(few, "Ring", "Ringe")}.`,
  parity: ({ numbers: [dots] = [0] }) =>
    `Die übrigen Teile bedecken zusammen stets ${dots % 2 ? "gerade" : "ungerade"} viele Punkte, nie alle ${number(dots)}.`,
  weights: ({ numbers: [total, bound] = [0, 0] }) =>
    `Die Zahlen ergeben ${number(total)}, die übrigen Teile bedecken ${bound > total ? "mindestens" : "höchstens"} ${number(bound)}.`,
  exhausted: ({ subject: about }) =>
    about ? `Jeder Zug für ${subject(about)} scheitert.` : "Von hier aus geht nichts auf.",
  attack: () => "Die markierten Figuren bedrohen einander.",
  off_board: () => "Etwas liegt außerhalb des Bretts.",
  overlap: () => "Zwei Teile überlappen sich.",
  wrong_shape: () => "Ein Teil hat die falsche Form.",
  forbidden_turn: () => "Ein Teil darf so nicht gedreht sein.",
  too_many: () => "Ein Teil wird zu oft verwendet.",
  mismatch: () => "Die markierten Kanten passen nicht.",
  border: () => "Die markierte Kante passt nicht zum Rahmen.",
  broken_rule: () => "Die markierte Region kann ihre Regel nicht erfüllen.",
};
