import type { toys as english } from "../en/toys";
import { subjects } from "./phrases";

export const toys: typeof english = {
  title: "Welches hast du?",
  about: "Leg deine Teile hier nach und sieh, ob es noch aufgeht.",
  fits: (names) => `Passt zum Spiel ${names.join(" oder ")}`,
  other: "Nicht dabei? Zeichne es",
  noTie: "Wir haben keine Verbindung zu den Herstellern dieser Spiele. Die Namen gehören ihnen.",

  board: "Brett wählen",
  boards: {
    tray: "Kasten",
    triangle: "Dreieck",
    diagonal: "Schräg",
    pyramid: "Pyramide",
    cube: "Würfel",
    steps: "Treppe",
    bathtub: "Wanne",
  },

  edition: "Wähle deinen Kalender",
  editionAbout: "Nimm den mit deinen Teilen. Wir merken ihn uns.",
  date: "Datum",
  playDate: "Dieses Datum spielen",
  month: "Monat",
  day: "Tag",
  weekday: "Wochentag",

  blockers: "Stecker",
  tapBlockers: (placed, all) =>
    placed < all
      ? `Tippe, wo sie stecken: ${placed} von ${all}.`
      : "Alle drin. Antippen nimmt einen heraus.",
  blocker: "Stecker",
  liftAll: "Alle herausnehmen",
  roll: "Würfeln",
  play: "Spielen",

  pieces: "Teile",
  length: "Länge",
  chosen: (chosen, all) => `${chosen} von ${all} Teilen gewählt.`,
  allChosen: "Alle gewählt. Antippen legt eins zurück.",
  deal: "Teile austeilen",
  dealing: "Wir suchen Teile, die aufgehen …",

  climb: {
    enter: "Leiter für Anfänger",
    resume: "Weiter auf der Leiter",
    title: (toy) => `Leiter: ${toy}`,
    choose: "Stufe wählen",
    step: (step) => `Stufe ${step}`,
    copy: (missing) =>
      `Leg das nach oder spiel hier. ${missing === 1 ? "Ein Teil fehlt" : `${missing} Teile fehlen`}.`,
    build: "Start aufbauen",
    won: (step, all) => `Das war Stufe ${step} von ${all}.`,
    top: "Du bist ganz oben! Versuch es jetzt mit leerem Brett.",
    next: "Nächste Stufe",
    whole: "Leeres Brett",
  },

  lock: "Als Start festlegen",
  unlock: "Start freigeben",
  mend: "Freigeben und ändern",
  miscopied: "Dieser Start geht nicht auf. Wohl falsch nachgelegt.",
  likeliest: (pieces) => `Prüfe zuerst ${subjects(pieces)}.`,
};
