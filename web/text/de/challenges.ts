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
  slow: "Rätsel dieser Stufe sind selten, daher kann es eine Minute dauern.",
  mayDiffer:
    "Der Link enthielt nur eine Startzahl. Das Rätsel kann daher vom ursprünglichen abweichen.",
  cancel: "Abbrechen",
  unfetched: {
    title: "Das Rätsel wurde nicht geladen",
    body: "Prüf deine Verbindung und versuch es noch einmal.",
    retry: "Noch einmal",
  },
  failed: "Kein solches Rätsel gefunden",
  advice:
    "Nicht jedes Brett hat Rätsel jeder Stufe, und manche sind selten. Versuch es noch einmal, oder wähle eine andere Größe oder Stufe.",
  needs: {
    one: "Eine Lösung. Sieh dir je eine Region, Zeile oder Spalte an.",
    emptying: "Eine Lösung. Suche Felder, die eine Region, Zeile oder Spalte leeren würden.",
    two: "Eine Lösung. Du musst zwei Regionen oder Reihen zusammen betrachten.",
    more: "Eine Lösung. Du musst über mehrere Regionen oder Reihen zählen.",
    whatIf: "Eine Lösung. Du brauchst ein kurzes Was-wäre-wenn.",
    moreOrWhatIf:
      "Eine Lösung. Du brauchst mehrere Regionen oder Reihen zugleich oder ein kurzes Was-wäre-wenn.",
  },
  about: {
    easy: "Eine Lösung. In jedem Schritt bleibt irgendwo nur ein Zug.",
    medium: "Eine Lösung. Du musst Züge ausschließen und höchstens einen Zug vorausdenken.",
    hard: "Eine Lösung. Du musst kurzen Ketten erzwungener Züge folgen.",
    expert: "Eine Lösung, und die einfachen Regeln allein führen nicht zu ihr.",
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
