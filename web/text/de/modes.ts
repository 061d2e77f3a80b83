import type { Text } from "../en";

export const maker: Text["maker"] = {
  level: "Stufe",
  start: "Neues Rätsel",
  challenge: "Aufgabe",
  loading: "Wird geladen…",
  onlyAnswer: "Das war die einzige Lösung.",
  unfetched: {
    title: "Die Seite wurde nicht geladen",
    body: "Prüf deine Verbindung und versuch es noch einmal.",
    retry: "Noch einmal",
  },
  needs: {
    one: "Eine Lösung. Sieh dir je eine Region, Zeile oder Spalte an.",
    emptying: "Eine Lösung. Suche Felder, die eine Region, Zeile oder Spalte leeren würden.",
    two: "Eine Lösung. Sieh dir zwei Regionen oder Reihen zusammen an.",
    more: "Eine Lösung. Zähl über mehrere Regionen oder Reihen.",
    whatIf: "Eine Lösung. Frag dich mal: Was wäre, wenn?",
    moreOrWhatIf: "Eine Lösung. Zähl über mehrere Regionen, oder frag: Was wäre, wenn?",
  },
  about: {
    easy: "Eine Lösung, und immer gibt es einen sicheren Zug.",
    medium: "Eine Lösung. Denk einen Zug voraus.",
    hard: "Eine Lösung. Denk ein paar Züge voraus.",
    expert: "Eine Lösung. Hier musst du auch mal probieren.",
  },
};
