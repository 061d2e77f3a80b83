import type { Text } from "../en";
import { moment, shortDate } from "./phrases";

export const own: Text["own"] = {
  title: "Deine Rätsel",
  make: "Rätsel erstellen",
  paste: "Rätsel einfügen",
  stuck: {
    title: "Du kommst nicht weiter?",
    about:
      "Zeig uns einen Screenshot von Queens, Star Battle oder Zahlendomino (Pips) und hol dir einen Tipp. Das Bild bleibt auf deinem Gerät.",
    choose: "Bild wählen",
  },
  picture: (time) => `Bild, ${moment(time)}`,
  untitled: "Rätsel ohne Titel",
  unfinished: "Noch nicht fertig",
  changed: shortDate,
  edit: "Ändern",
  editNamed: (title) => `${title} ändern`,
  deleteNamed: (title) => `${title} löschen`,
  deleted: (title) => `„${title}“ ist gelöscht.`,
  restore: "Zurückholen",
};

export const storage: Text["storage"] = {
  underway: "Weiterspielen",
  backup: "Sicherung",
  about:
    "Deine Spiele, Rätsel, Ergebnisse und Einstellungen liegen nur in diesem Browser. Eine Sicherung packt alles in eine Datei. Beim Import geht nichts verloren.",
  export: "Alles exportieren",
  import: "Sicherung importieren",
  unsaved: "Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen.",
  setAside: "Etwas Gespeichertes war unlesbar. Wir heben es auf, auch in der Sicherung.",
  mayBeErased:
    "Dieser Browser behält deine Spiele vielleicht nicht. Safari löscht sie nach sieben Tagen ohne Besuch. Mach also ab und zu eine Sicherung.",
  updateLoses: "Eine neue Version ist da. Sichere zuerst, sonst geht Ungespeichertes verloren.",
  reloadAnyway: "Die Seite wird neu geladen, und Ungespeichertes geht verloren. Fortfahren?",
  outcomes: {
    brought: "Importiert. Schließe dieses Fenster, um es zu sehen.",
    working: "Einen Moment …",
    partial:
      "Dieser Browser gibt ältere Spiele gerade nicht heraus. Die Datei enthält alles andere.",
    heldForNow: "Dieser Browser speichert nicht alles davon. Bewahre die Datei auf.",
    foreign:
      "Das ist keine Sicherung von Promising, oder sie ist beschädigt. Nichts wurde geändert.",
    newer: "Diese Sicherung braucht ein neueres Promising. Nichts wurde geändert.",
    large:
      "Das ist zu groß: Mehr als 256 MB oder 500.000 Einträge gehen nicht. Nichts wurde geändert.",
  },
};
