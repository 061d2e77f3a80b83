import type { pictures as english } from "../en/pictures";
import { counted, number } from "./phrases";

const SHRINK = "Schneide es zu oder mache einen Screenshot davon.";

export const pictures: typeof english = {
  title: "Dein Bild",
  another: "Neues Bild",
  reading: "Das Bild wird gelesen …",
  stopped: "Das Bild wurde nicht gelesen.",
  readAgain: "Bild lesen",
  faults: {
    heavy: (most) => `Dieses Bild hat über ${number(most)} MB. ${SHRINK}`,
    large: (most) => `Dieses Bild hat über ${number(most)} Millionen Pixel. ${SHRINK}`,
    undecodable:
      "Dieser Browser kann die Datei nicht als Bild öffnen. Versuche ein PNG oder JPEG, etwa einen Screenshot.",
  },
  notFound:
    "Wir finden weder Queens noch Star Battle noch Zahlendomino. Anderes können wir nicht lesen.",
  wholeScreen: "Zahlendomino braucht einen Screenshot mit dem ganzen Brett und allen Steinen.",
  isThere: "Es ist Queens oder Star Battle",
  notThere: "Zwischen diesen Ecken finden wir kein Brett.",
  boards: {
    soFar: (count) => `Das Bild wird gelesen … Bisher ${number(count)} Bretter.`,
    choose: (count) => `Dieses Bild zeigt ${number(count)} Bretter. Tippe deines an.`,
    board: (place) => `Brett ${place}`,
    missed: "Meines ist nicht markiert",
    another: "Andere Bretter",
  },
  cures: {
    corners: "Vieles ist unklar. Prüfe Ecken und Größe.",
    new_photo:
      "Vieles ist unklar. Mache ein neues Foto: scharf, von oben und bei gleichmäßigem Licht.",
    new_screenshot:
      "Vieles ist unklar. Mache einen neuen Screenshot, auf dem das Brett groß und unverdeckt ist.",
  },
  corners: {
    how: "Ziehe die vier Ringe auf die Ecken deines Queens- oder Star-Battle-Bretts.",
    dented: "Diese Ecken umrahmen kein Brett.",
    names: ["Ecke oben links", "Ecke oben rechts", "Ecke unten rechts", "Ecke unten links"],
    handle: (name, across, down) =>
      `${name}, ${across} % von links, ${down} % von oben. Die Pfeiltasten verschieben sie.`,
    rows: "Größe",
    anyRows: "Größe: automatisch",
    cancel: "Abbrechen",
    read: "Brett lesen",
  },
  level: (level) => `Stufe: ${level}.`,
  counts: {
    one: "Dieses Brett hat genau eine Lösung.",
    many: (count) => `Dieses Brett hat ${counted(count, "Lösung", "Lösungen")}.`,
    atLeast: (count) => `Dieses Brett hat mindestens ${counted(count, "Lösung", "Lösungen")}.`,
    none: "Dieses Brett hat keine Lösung. Haben wir ein Feld falsch gelesen?",
    unknown: "Die Lösungen ließen sich nicht rechtzeitig zählen.",
  },
  how: "Stimmt ein Feld nicht? Tippe es an.",
  doubtful: "vielleicht falsch gelesen",
  doubts: (count) =>
    count === 1
      ? "Das Feld mit „?“ ist vielleicht falsch gelesen. Tippe es an."
      : `${number(count)} Felder mit „?“ sind vielleicht falsch gelesen. Tippe sie an.`,
  replaces: "„Rückgängig“ führt zu deinem bisherigen Spiel.",
  correct: (cell) => `${cell} ändern`,
  correctPiece: "Teil ändern",
  whole: "Ganzes Bild",
  adjust: "Ecken und Größe",
  play: "Spielen",
  queens: {
    marks: { empty: "Leer", cross: "Kreuz", queen: "Dame", star: "Stern" },
    itsRegion: "Region",
    region: (name) => `Region ${name}`,
    newRegion: "Neue Region",
    stars: "Sterne",
    starsOption: (stars) => (stars === 1 ? "1 Dame je Zeile" : `${stars} Sterne je Zeile`),
    tooFew: (count, size) =>
      `Das Brett braucht ${size} Regionen, hat aber nur ${count}. Wähle ein Feld einer fehlenden und dann +.`,
    tooMany: (count, size) =>
      `Das Brett braucht ${size} Regionen, hat aber ${count}. Gib die Felder einer überzähligen an eine andere.`,
  },
};
