import type { stars as english } from "../en/stars";
import { counted } from "./phrases";

const COUNTS = ["Zwei", "Drei", "Vier", "Fünf", "Sechs"];
export const UNITS = { row: "Zeile", column: "Spalte", region: "Region" };

export const stars: typeof english = {
  name: (count) => `${COUNTS[count - 2]} Sterne`,
  rules: (count) => `${COUNTS[count - 2]} Sterne je Zeile, Spalte und Region, ohne Berührung.`,
  firstTime: "Einmal tippen: Kreuz. Zweimal: Stern.",
  key: "Stern setzen oder entfernen",
  placed: (placed, all) => `${placed} von ${counted(all, "Stern", "Sternen")}`,
  touch: "Die markierten Sterne berühren sich.",
  crowd: (unit, count) => `Eine ${UNITS[unit]} hat mehr als ${count} Sterne.`,
  star: "Stern",
  inCell: "Stern",
};
