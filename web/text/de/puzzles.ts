import type { PuzzleWords } from "../en";

export const puzzles: PuzzleWords = {
  "first-tiling": ["Erstes Puzzle", "Vier Teile und ein kleines Quadrat: ein guter Anfang."],
  "first-hexagons": [
    "Erste Sechsecke",
    "Fünf Teile ergeben eine Wabe. Jedes dreht sich in Sechstelkreisen.",
  ],
  "first-triangles": ["Erste Dreiecke", "Fünf Teile aus Dreiecken füllen ein Sechseck."],
  dominoes: [
    "Dominos",
    "Ein Schachbrett mit Dominos zu bedecken ist leicht. Die Möglichkeiten zu zählen nicht.",
  ],
  "no-turning": ["Ohne Drehen", "Jedes Teil kommt so hinein, wie es liegt."],
  "loose-fit": [
    "Mit Spielraum",
    "Bring alle vier Teile in der Kiste unter. Einige Felder bleiben leer.",
  ],
  "spare-pieces": ["Teile übrig", "Fülle das Brett mit drei dieser sechs Teile. Mit welchen?"],
  "regions-6": [
    "Sechs Regionen",
    "Eine Dame je Zeile, Spalte und Region, und keine zwei berühren sich.",
  ],
  "domino-ring": [
    "Dominoring",
    "Sechs Zahlendominos im Kreis: Der erste Stein legt alle anderen Paare fest.",
  ],
  "domino-house": ["Dominohaus", "Neun Zahlendominos. Es hilft, alle Augen zusammenzuzählen."],
  "number-dominoes": ["Sechs Steine", "Ein erstes Brett, mit jeder Art von Regel aus Pips."],
  "number-edges": [
    "Zahlenkanten",
    "Lege die Karten so, dass gleiche Zahlen aneinanderstoßen. Drehen gilt nicht.",
  ],
  "queens-8": ["N Damen", "Setze in jede Zeile eine Dame, sodass keine eine andere bedroht."],
  nauck: [
    "Naucks Damen",
    "1850 setzte Franz Nauck zwei Damen und fragte seine Leser nach den übrigen sechs.",
  ],
  "blocked-queens": [
    "Gesperrte Felder",
    "Auf gesperrten Feldern steht keine Dame, doch Angriffe gehen darüber hinweg.",
  ],
  "regions-9": [
    "Neun Regionen",
    "Eine Dame je Zeile, Spalte und Region, ohne Berührung. Es gibt eine Lösung.",
  ],
  "two-stars-9": ["Zwei Sterne, 9×9", "Ein sanfter Einstieg mit zwei Sternen."],
  "two-stars-10": ["Zwei Sterne, 10×10", "Die Größe, die Zeitungen drucken. Es gibt eine Lösung."],
  islands: ["Inseln", "Zwei Inseln, und ein Teil, das auf beiden liegt."],
  "one-sided": [
    "Einseitige Tetrominos",
    "Diese Teile lassen sich drehen, aber nicht wenden. Ein Spiegelbild ist ein anderes Teil.",
  ],
  "mutilated-chessboard": [
    "Gestutztes Schachbrett",
    "Zwei gegenüberliegende Ecken fehlen. Bedecken 31 Dominos den Rest?",
  ],
  calendar: ["Kalender", "Bedecke alles außer Monat und Tag. Jedes Datum geht."],
  tetrahexes: ["Tetrahexe", "Alle sieben Formen aus vier Sechsecken füllen ein Parallelogramm."],
  "soma-cube": ["Somawürfel", "Piet Heins sieben gewinkelte Teile von 1933 ergeben einen Würfel."],
  "heads-and-tails": [
    "Kopf und Schwanz",
    "Gib jedem Tier seinen Kopf und seinen Schwanz. Neun Karten sind schwerer als gedacht.",
  ],
  "soma-steps": ["Soma-Treppe", "Die sieben Somateile ergeben eine Treppe mit drei Stufen."],
  "soma-bathtub": [
    "Soma-Wanne",
    "Die sieben Somateile ergeben einen Boden mit einer Wand ringsum.",
  ],
  "six-blocks": [
    "Sechs Klötze",
    "Das Rätsel von Slothouber und Graatsma: Sechs flache Klötze passen in die Kiste, drei Lücken bleiben.",
  ],
  "twelve-pieces": [
    "Perlenkasten",
    "Zwölf Perlenteile, darunter ein Kreuz und ein Quadrat, füllen 5×11 Felder. Passt zum Spiel, das als Kanoodle oder Lonpos verkauft wird.",
  ],
  "bead-triangle": [
    "Perlendreieck",
    "Die zwölf Teile des Perlenkastens füllen ein Dreieck. Passt zum Spiel, das als Kanoodle oder Lonpos verkauft wird.",
  ],
  "bead-pyramid": [
    "Perlenpyramide",
    "Die zwölf Teile des Perlenkastens ergeben eine Pyramide mit fünf Schichten. Passt zum Spiel, das als Kanoodle oder Lonpos verkauft wird.",
  ],
  "twelve-more-pieces": [
    "Regenbogen-Kasten",
    "Zwölf Perlenteile, keines davon gerade, füllen 5×11 Felder. Passt zum Spiel, das als IQ Puzzler Pro verkauft wird.",
  ],
  "rainbow-diagonal": [
    "Regenbogen-Diagonale",
    "Die zwölf Teile des Regenbogen-Kastens füllen sein schräges Brett. Passt zum Spiel, das als IQ Puzzler Pro verkauft wird.",
  ],
  "rainbow-pyramid": [
    "Regenbogen-Pyramide",
    "Die zwölf Teile des Regenbogen-Kastens ergeben eine Pyramide mit fünf Schichten. Passt zum Spiel, das als IQ Puzzler Pro verkauft wird.",
  ],
  "seven-blockers": [
    "Sieben Stecker",
    "Neun Teile füllen das Quadrat um sieben Stecker. Passt zum Spiel, das als The Genius Square verkauft wird.",
  ],
  "calendar-with-t": [
    "Kalender mit T",
    "Bedecke alles außer Monat und Tag. Diese Ausgabe hat ein T, wo die übliche ein Z hat.",
  ],
  "calendar-with-w": [
    "Kalender mit W",
    "Bedecke alles außer Monat und Tag. Diese Ausgabe hat ein W und kein Rechteck.",
  ],
  "calendar-nine": [
    "Kalender mit neun Teilen",
    "Bedecke alles außer Monat und Tag. Diese Ausgabe hat kleine Teile, und die letzten Tage stehen rechts.",
  ],
  "calendar-weekday": ["Kalender mit Wochentagen", "Bedecke alles außer Monat, Tag und Wochentag."],
  "pentomino-rows": [
    "Pentomino-Reihen",
    "Wähle drei bis zwölf Pentominos und fülle ebenso viele Fünferreihen. Passt zum Spiel, das als Katamino verkauft wird.",
  ],
  "ball-tetrahedron": [
    "Kugeltetraeder",
    "Sechs flache Teile ergeben eine dreiseitige Pyramide. Hier steht sie auf einer Kante.",
  ],
  "thirteen-cube": [
    "Würfel aus dreizehn Teilen",
    "Dreizehn verwinkelte Teile füllen einen Würfel von 4×4×4. Passt zum Spiel, das als Bedlam Cube verkauft wird.",
  ],
  "twelve-cube": [
    "Würfel aus zwölf Teilen",
    "Zwölf Teile aus fünf und sechs Klötzchen füllen einen Würfel von 4×4×4. Passt zum Spiel, das als Tetris Cube verkauft wird.",
  ],
  "pentominoes-6x10": [
    "Pentominos 6×10",
    "Alle zwölf Formen aus fünf Quadraten füllen dieses Rechteck, das geräumigste der vier.",
  ],
  "pentominoes-5x12": ["Pentominos 5×12", "Wieder die zwölf Pentominos, in einer längeren Kiste."],
  "pentominoes-4x15": [
    "Pentominos 4×15",
    "Bei nur vier Zeilen berühren die meisten Teile den Rand.",
  ],
  "scott-8x8": [
    "Scotts Schachbrett",
    "Dana Scott löste es 1958 mit einem der ersten Backtracking-Programme.",
  ],
  hexiamonds: ["Hexiamonds", "Alle zwölf Formen aus sechs Dreiecken füllen eine Raute."],
  "pentominoes-3x20": [
    "Pentominos 3×20",
    "Das schmalste Pentomino-Rechteck hat bis auf Spiegelbilder nur zwei Lösungen.",
  ],
  "macmahon-squares": [
    "MacMahons Quadrate",
    "Von 1921: jede Art, die Seiten eines Quadrats mit drei Farben zu färben. Eine Farbe läuft außen herum.",
  ],
  "framed-edges": ["Mit Rahmen", "Füge die Muster zusammen, und halte den Rahmen außen."],
  "regions-18": ["Achtzehn Regionen", "Ein sehr großes Brett, das trotzdem nur eine Lösung hat."],
};
