import type { Text } from "../en";
import { clock } from "../formats";

export const maker: Text["maker"] = {
  series: { regions: "Regionen-Damen", stars: "Zwei Sterne", tiles: "Teile", edges: "Legespiel" },
  generator: "Rätsel",
  level: "Stufe",
  generators: {
    regions: "Regionen-Damen",
    "two-stars": "Zwei Sterne",
    "three-stars": "Drei Sterne",
    queens: "Damen ergänzen",
    edges: "Legespiel",
  },
  start: "Neues Rätsel",
  challenge: "Aufgabe",
  making: "Dein Rätsel entsteht",
  slow: "Solche Rätsel sind selten. Das kann eine Minute dauern.",
  mayDiffer: "Der Link ist alt. Vielleicht ist das nicht genau dasselbe Rätsel.",
  cancel: "Abbrechen",
  unfetched: {
    title: "Das Rätsel wurde nicht geladen",
    body: "Prüf deine Verbindung und versuch es noch einmal.",
    retry: "Noch einmal",
  },
  failed: "Das hat nicht geklappt",
  advice: "Versuch es noch einmal, oder wähl eine andere Größe oder Stufe.",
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

export const daily: Text["daily"] = {
  names: {
    regions: "Regionen des Tages",
    stars: "Sterne des Tages",
    tiles: "Teile des Tages",
    edges: "Legespiel des Tages",
  },
  calendar: "Kalender",
  early: {
    title: "Noch nicht!",
    body: "Dieses Rätsel erscheint an seinem Tag. Die von heute warten schon.",
  },
  overnight: "Ein neuer Tag! Das hier ist noch das Rätsel von gestern.",
  clock,
  timer: "Uhr anzeigen",
  result: "Dein Ergebnis",
};
