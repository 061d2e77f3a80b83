import type * as english from "../en/sharing";
import { counted, number, solutions } from "./phrases";

export const sharing: typeof english.sharing = {
  faults: {
    cut_off: [
      "Dieser Link ist abgeschnitten",
      "Sein Ende fehlt. Kopiere den ganzen Link bis zum letzten Schrägstrich, oder bitte um die Rätseldatei.",
    ],
    foreign: [
      "Dieser Link enthält kein Rätsel",
      "Er wurde unterwegs verändert oder stammt nicht von Promising. Lass ihn dir noch mal schicken.",
    ],
    newer: [
      "Dieser Link braucht ein neueres Promising",
      "Lade die Seite neu, um die neueste Version zu bekommen, oder bitte um die Rätseldatei.",
    ],
    oversized: ["Dieser Link ist zu groß", "Er enthält mehr, als die Seite zeigen kann."],
  },

  notKept: {
    title: "Dieses Rätsel lässt sich hier nicht spielen",
    body: "Es ist unfertig, zu groß oder in einem anderen Browser gespeichert. Zum Verschicken gibt es „Teilen“.",
  },

  share: {
    withMoves: "Mit meinen Zügen",
    withMovesAbout: "Link, Dateien und Bilder zeigen dann dein Brett, wie es jetzt ist.",
    link: "Link zu diesem Rätsel",
    copy: "Link kopieren",
    send: "Senden …",
    copied: "Link kopiert.",
    notCopied:
      "Dein Browser erlaubt das Kopieren nicht. Der Link ist markiert: Kopiere ihn selbst.",
    noLink: "Dieses Brett ist zu groß für einen Link. Lade stattdessen die Rätseldatei herunter.",
    download: "Herunterladen",
    forms: { toml: "Rätseldatei", dlx: "DLX-Text", svg: "SVG", png: "PNG" },
    fileName: "raetsel",
    writing: "Deine Datei kommt gleich …",
    saved: (name) => `${name} wurde heruntergeladen.`,
    noPicture: "Dein Browser konnte das Bild nicht erzeugen. Versuch es mit SVG.",
    more: "Mehr",
    print: "Drucken",
    printNow: "Ohne Lösung drucken",
    answering: "Eine Lösung zum Drucken wird gesucht …",
    noAnswer: "Das Arbeitsblatt hat keine Lösungsseite.",
    puzzLink: {
      copy: "Für puzz.link kopieren",
      address: "Adresse auf puzz.link",
      writing: "Die Adresse kommt gleich …",
      copied: "Kopiert! Die Adresse öffnet das leere Brett auf puzz.link.",
      unfit: "Dieses Brett passt nicht zu puzz.link. Jede Region muss zusammenhängen.",
    },
    edit: "Kopie ändern",
    editOwn: "Ändern",
    keep: "Zu meinen Rätseln",
    kept: "Es steht jetzt bei deinen Rätseln.",
    keptForNow: "Dieser Browser speichert es nicht. Es bleibt nur, bis du die Seite verlässt.",
  },

  worksheet: {
    noSolution: "Dieses Rätsel hat keine Lösung.",
    cutOut: "Zum Ausschneiden",
    build: "Diese Teile sind zu bauen",
    answer: (title) => `Lösung: ${title}`,
  },

  paste: {
    title: "Rätsel einfügen",
    box: "Das Rätsel als Text",
    placeholder: "Hier einfügen, tippen oder eine Datei oder einen Screenshot ablegen",
    fromClipboard: "Einfügen",
    noClipboard: "Dein Browser erlaubt das nicht. Füge den Text in das Feld ein.",
    chooseFile: "Datei wählen",
    tooLong: "Das ist über 1 MB, mehr als jedes Rätsel braucht.",
    unreadable: "Die Datei ließ sich nicht lesen.",
    examples: "Oder probiere ein Beispiel",
    readAs: "Lesen als",
    readInstead: (form) => `Als „${form}“ lesen`,
    forms: {
      toml: "Rätseldatei",
      regions: "Regionen-Damen",
      queens: "Damen",
      tiling: "Gelöstes Puzzle",
      pieces: "Brett und Teile",
      edges: "Legespiel-Karten",
      csplib: "CSPLib-Damen",
      stars: "Star Battle",
      dlx: "DLX-Text",
    },
    reading: "Wird gelesen …",
    problem: (cause) => `Das lässt sich nicht lesen. Der Löser meldet auf Englisch: ${cause}`,
    tooLarge:
      "Dieses Rätsel ist zu groß für die Seite. Der Befehl py-solver kann es trotzdem lösen.",
    unshown: "Ein Teil dieses Rätsels liegt zu weit neben dem Brett, um es zu zeigen.",
    placed: (moves) => `${number(moves)} gesetzt`,
    play: "Spielen",
    keep: "Behalten und spielen",
    linked: "Das ist ein Link zu einem Rätsel.",
    openLink: "Öffnen",
  },

  cover: {
    size: (items, options) =>
      `Eine exakte Überdeckung mit ${counted(items, "Element", "Elementen")} und ${counted(options, "Option", "Optionen")}. Ein Brett zum Spielen hat sie nicht.`,
    total: (count) => (count === "0" ? "Keine Lösung" : solutions(count)),
    atLeast: (count) => `Mindestens ${solutions(count)}`,
    timedOut: "Auf die Schnelle keine Lösung gefunden",
    first: "Die erste Lösung",
    empty: "Sie wählt keine Option.",
    more: (options) => `Sie hat ${counted(options, "weitere Option", "weitere Optionen")}.`,
  },
};
