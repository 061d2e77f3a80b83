import type { notes as english } from "../en/notes";

export const notes: typeof english = {
  tool: "Notizen",
  help: "Mit „Notizen“ ziehst du über benachbarte Felder oder tippst sie an: Genau eines davon wird besetzt. Tippe eine Notiz an, um sie zu löschen.",
  sweep: "Notiz ziehen",
  keep: "Notieren",
  inCell: (number) => `in Notiz ${number}`,
  added: (cells) => `Notiz: ${cells}.`,
  gone: (cells) => `Notiz entfernt: ${cells}.`,
  wrongAt: (cells) => `Falsche Notiz: ${cells}.`,
  why: "Keine Lösung passt zu allem, was du markiert hast.",
  look: "Sieh dir deine umrandete Notiz an.",
};
