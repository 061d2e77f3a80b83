import type * as english from "../en/lessons";

export const lessons: typeof english.lessons = {
  "rising-rows": [
    "Welche dieser Zeilen steigen durchweg? Niemand liest eine Zeile zu Ende, nachdem ein Wert nicht gestiegen ist. Das ist *Backtracking*: Baue eine Antwort Wahl für Wahl auf, prüfe sie unterwegs und kehre um, sobald sie nicht mehr gelingen kann.",
    "Spiele die Suche ab, oder geh sie schrittweise durch. Jede Teilantwort ist ein *Knoten* im Baum. Gezählt werden die *geprüften* Knoten samt Wurzel und die *aussichtsreichen*, die den Test bestehen. Die übrigen werden *beschnitten*: Nach ihnen wird nichts gelesen.",
  ],
  queens: [
    "Setze in jede Zeile eine Dame, sodass keine zwei eine Spalte oder Diagonale teilen. Jede Teilantwort ist ein Knoten im *Zustandsbaum*, und sie ist aussichtsreich, solange es keinen Konflikt gibt. Die Suche steigt ab, solange sie kann, und auf, wenn sie muss.",
    "Bei vier Damen prüft die Suche 27 Knoten bis zur ersten Lösung und 61 insgesamt; 17 davon sind aussichtsreich. Ohne Beschneiden prüft sie 341. Geh beide durch und wähle einen Knoten, um sein Brett zu sehen. Ein gestrichelter ist aussichtsreich, führt aber nirgends hin.",
  ],
  orders: [
    "Benachbarte Kanten müssen passen. Die Suche füllt immer das freie Feld mit der kleinsten Nummer, also legt eine *Reihenfolge* der neun Karten das ganze Bild fest. Stell dir alle 362.880 Reihenfolgen als sortierte Liste vor. „2a“ ist Karte 2 in ihrer ersten Lage.",
    "Die Karten 1 und 2 passen, aber 3 kann nicht folgen: Das erledigt alle 720 Reihenfolgen, die mit 1 2 3 beginnen. Geh weiter, bis sieben Fehlversuche 5.040 erledigt haben. Was erledigt der nächste?",
  ],
  "wasted-work": [
    "Der Test sagt nur, dass es noch keinen Konflikt gibt. Der Löser des Spiels weiß mehr: ob darunter eine Lösung liegt. Ein Knoten, der den Test besteht, aber keine Lösung unter sich hat, ist *verloren*, und alle Arbeit darunter ist vergeblich.",
    "Erhöhe das Tempo, spiele bis zum Ende und sieh nach, wie viele Knoten verloren waren. Teste dann auch auf *Sackgassen*, in denen ein Feld oder eine Zeile nicht mehr zu füllen ist, oder nummeriere nach Spalten. Die Arbeit ändert sich, die Lösungen nicht.",
  ],
  race: [
    "Vier Suchen suchen alle Lösungen eines Rätsels. Sie unterscheiden sich darin, wie früh sie eine hoffnungslose Teilantwort erkennen und welche Wahl sie als Nächstes treffen. Ein Ast, der nahe der Wurzel fällt, nimmt einen ganzen Wald mit.",
    "Bei vier Damen senkt das Beschneiden 341 geprüfte Knoten auf 61; Lektion 2 zeigt beide Suchen. Nimm ein größeres Rätsel und sieh, wie die Abstände wachsen. Die Skala ist *logarithmisch*: Ein etwas kürzerer Balken steht für weit weniger Arbeit.",
  ],
  workbench: [
    "Backtracking braucht nur drei Funktionen: die *Kandidaten* für die nächste Wahl, den Test auf *aussichtsreich* und das *Ziel*.",
    "Verbessere den schwachen Test eines Beispielprogramms, bis du seine Zahl unterbietest, oder schreibe ein eigenes Problem.",
  ],
  "your-own": [
    "Die Suche bleibt von Rätsel zu Rätsel gleich; den Test schreibst du. Ist er zu streng, *verliert er Lösungen*. Ist er zu lasch, *lässt er falsche durch*.",
    "Dieser prüft nur die Spalten. Führe ihn aus und sieh, was durchkommt. Bring ihm dann die Diagonalen bei: Zwei Damen teilen eine, wenn sie ebenso viele Spalten wie Zeilen auseinanderstehen.",
  ],
};
