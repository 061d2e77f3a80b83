/** German, model-made. */
import type { Text } from "../en";
import { clock } from "../formats";
import { assistance, heat, hints } from "./coaching";
import { maker } from "./modes";
import { notes } from "./notes";
import { own, storage } from "./own";
import { cell, cells, counted, list, month, moves, number, solutions, weekday } from "./phrases";
import { puzzles } from "./puzzles";
import { reasons } from "./reasons";
import { stars } from "./stars";

export * from "./dialogs";
export { insights } from "./insights";
export * from "./pips";
export { pipsHints } from "./pipsHints";
export * from "./ranges";
export * from "./solids";
export * from "./teaching";
export * from "./times";
export * from "./toys";

export const text: Text = {
  name: "Promising",
  pageTitle: (title) => `${title} · Promising`,
  number,
  month,
  weekday,
  clock,
  back: "Zurück",
  close: "Schließen",
  dismiss: "Ausblenden",
  language: "Sprache",
  update: {
    ready: "Eine neue Version ist da. Deine Spiele bleiben erhalten.",
    take: "Aktualisieren",
  },
  puzzles,

  gallery: {
    tagline: "Rätsel, die immer wissen, ob du noch gewinnen kannst.",
    progress: (solved, all) => `${solved} von ${all} gelöst`,
    solved: "Gelöst",
    exhibit: "Unlösbar! Sieh, warum",
    levels: { easy: "Leicht", medium: "Mittel", hard: "Schwer", expert: "Profi" },
    kinds: {
      queens: "Schachdamen",
      regions: "Damen",
      edges: "Legespiel",
      square: "Teile",
      hex: "Sechsecke",
      triangle: "Dreiecke",
      cube: "Würfel",
      ball: "Kugeln",
    },
    footer:
      "Der Löser ist Python und läuft in deinem Browser. Nichts verlässt dein Gerät. Die Übersetzung stammt von einem Sprachmodell.",
    about: "Über Promising",
    notices: "Lizenzen",
  },

  learn: {
    title: "Backtracking lernen",
    tagline: "Sieh der Suche zu, in sieben kurzen Lektionen",
    lessons: {
      "rising-rows": "Wissen, wann Schluss ist",
      queens: "Damen und der Baum",
      orders: "Die Liste der Reihenfolgen",
      "wasted-work": "Vergebliche Arbeit",
      race: "Vier Suchen im Wettlauf",
      "your-own": "Dein eigener Test",
      workbench: "Jedes Problem",
    },
    showSearch: "Suche zeigen",
    unloaded: "Dieser Teil wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.",
  },

  share: { title: "Teilen" },

  missing: {
    title: "Dieses Rätsel gibt es nicht",
    body: "Vielleicht hat der Link einen Tippfehler oder ist abgeschnitten.",
  },
  linkFaults: {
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

  play: {
    gallery: "Alle Rätsel",
    more: "Mehr",
    board: "Brett",
    zoom: "Zoom",
    queensTitle: (size) => counted(size, "Dame", "Damen"),
    size: "Brettgröße",
    sizeOption: (size) => `${size} × ${size}`,
    hint: "Tipp",
    skip: "Begründung überspringen",
    ask: "Nach einem Feld oder Teil fragen",
    check: "Prüfen",
    undo: "Rückgängig",
    redo: "Wiederholen",
    restart: "Neu beginnen",
    analyse: "Analysieren",
    review: "Rückblick",
    next: "Weiter",
    tray: "Teile",
    copies: (left) => `×${left}`,
    queensPlaced: (placed, size) => `${placed} von ${counted(size, "Dame", "Damen")}`,
  },

  trial: {
    begin: "Probieren",
    keep: "Behalten",
    discard: "Verwerfen",
    isOn: "Versuch: Alles bleibt mit Bleistift, bis du es behältst oder verwirfst.",
    kept: "Versuch behalten.",
    discarded: "Versuch verworfen.",
    ended: "Versuch beendet.",
    pencilled: "mit Bleistift",
    crossOut: { queen: "Seine erste Dame streichen", star: "Seinen ersten Stern streichen" },
  },

  cellNames: {
    printed: (caption) => `Feld „${caption}“`,
    counted: (row, place) => `Feld ${place} von links in Zeile ${row}`,
  },

  sizes: {
    tiling: (area, pieces) => `${cells(area)}, ${counted(pieces, "Teil", "Teile")}`,
    edges: (tiles) => counted(tiles, "Karte", "Karten"),
  },

  keyNames: {
    ArrowUp: "↑",
    ArrowRight: "→",
    ArrowDown: "↓",
    ArrowLeft: "←",
    Escape: "Esc",
    Ctrl: "Strg",
    Shift: "Umschalt",
    Backspace: "Rücktaste",
  },

  tools: {
    turn: "Drehen",
    flip: "Wenden",
    putBack: "Weglegen",
    takeNext: "Nächstes Teil nehmen",
    shift: ["Alle nach oben", "Alle nach rechts", "Alle nach unten", "Alle nach links"],
    queen: "Dame setzen oder entfernen",
    cross: "Kreuz setzen oder radieren",
    previousWay: "Vorige Lage",
    nextWay: "Nächste Lage",
    place: "Legen",
    done: "Fertig",
    otherPieces: "Andere Teile",
    rubOut: "Radieren",
  },

  cubes: {
    layer: (layer) => (layer === 0 ? "Ebene 1, unten" : `Ebene ${layer + 1}`),
  },

  verdicts: {
    pending: "Wird geprüft …",
    unchecked: "Nicht geprüft",
    promising: "Lösbar",
    dead_end: "Sackgasse",
    conflict: "Konflikt",
    solved: "Gelöst!",
    unknown: "Ungewiss",
    hopeless: "Sackgasse: Es gibt keine Lösung",
    left: (count) => `noch ${solutions(count)}`,
    atLeast: (count) => `mind. ${solutions(count)}`,
    counting: (count) => `mind. ${number(count)} …`,
    withTurns: (count, all) => `${count} (${number(all)} mit gedrehtem Brett)`,
    separator: ": ",
  },

  reason: (reason) => reasons[reason.code](reason),

  dominoColours: ([dark, light]) =>
    `Ein Domino deckt je ein dunkles und helles Feld. Frei: ${dark} dunkle, ${light} helle.`,
  queenClashes: {
    line: "Diese Damen stehen in derselben Zeile oder Spalte.",
    touch: "Die markierten Damen berühren sich.",
    region: "Diese Damen stehen in derselben Region.",
    attack: "Die markierten Damen bedrohen sich.",
  },

  solver: {
    loading: "Der Löser lädt",
    meanwhile: "Leg ruhig schon los.",
    failed: "Der Löser ist ausgefallen",
    undelivered: "Der Löser wurde nicht geladen",
    unstartable: "Der Löser läuft hier nicht",
    needs: "Er braucht WebAssembly. Du kannst weiterspielen.",
    kept: "Du kannst weiterspielen.",
    retry: "Noch mal",
    refused: (cause) => `Mit diesem Rätsel kommt der Löser nicht klar: ${cause}`,
  },

  hints,
  heat,
  assistance,
  maker,
  own,
  storage,
  stars,
  notes,

  refusals: {
    given: "Das gehört zum Rätsel und bleibt, wo es ist.",
    blocked: "Dieses Feld ist gesperrt.",
    no_room: "Dort passt das Teil nicht.",
    no_room_to_turn: "Dafür ist hier kein Platz. Du hast das Teil jetzt in der Hand.",
    no_other_way: "Anders kann er hier nicht liegen.",
    taken: "Da liegt schon was. Nimm ein freies Feld oder leg dein Teil weg.",
    empty_hand: "Nimm dir zuerst ein Teil.",
    paint_more: "Mal das Teil fertig oder nimm eins aus der Ablage.",
    paint_on: "Liegt! Mal weiter für ein größeres Teil oder tippe auf „Fertig“.",
    paint_likely: "Liegt! Anders gemeint? Mal weiter oder tippe auf „Andere Teile“.",
    paint_which:
      "Dazu passen auch andere Teile. Stimmen die umrandeten? Tippe auf „Fertig“ oder „Andere Teile“.",
    noting: "Ziehe über Felder, von denen genau eines besetzt wird. Antippen löscht eine Notiz.",
    numbering: "Tippe ein leeres Feld an und dann seine möglichen Zahlen.",
    zoomed: "Verschiebe das Brett mit zwei Fingern, oder scrolle.",
    no_such_piece: "Dazu passt keins deiner Teile. Tippe ein Feld an, um es zu radieren.",
  },

  rules: {
    queens: "Höchstens eine Dame je Zeile, Spalte und Diagonale.",
    regions: "Eine Dame je Zeile, Spalte und Region, ohne Berührung.",
    exact: "Fülle das Brett mit allen Teilen.",
    gaps: "Lege alle Teile. Ein paar Felder bleiben frei.",
    spares: "Fülle das Brett. Teile bleiben übrig.",
    same: "Benachbarte Kanten müssen gleich sein.",
    opposite: "Zu jedem Kopf gehört der passende Schwanz.",
    border: "Dunkle Kanten liegen am Rahmen.",
    turns: {
      flip: "Du darfst drehen und wenden.",
      rotate: "Drehen ist erlaubt, Wenden nicht.",
      none: "Drehen ist nicht erlaubt.",
    },
    solid: "Nimm ein Teil und wähle seine Felder.",
    tileTurns: { rotate: "Drehen ist erlaubt.", none: "Drehen ist nicht erlaubt." },
  },

  firstTime: {
    queens: "Tippe auf ein Feld für eine Dame.",
    regions: "Einmal tippen: Kreuz. Zweimal: Dame.",
    flat: "Zieh ein Teil hinein, oder male seine Felder.",
    cubes: "Du kannst Teile auch auf den Körper malen.",
    edges: "Zieh eine Karte auf ein Feld.",
    next: "Wir sagen dir, ob du noch gewinnen kannst. Ratlos? Hol dir einen Tipp.",
    check: "„Prüfen“ sagt dir, ob du noch gewinnen kannst. Ratlos? Hol dir einen Tipp.",
  },

  help: {
    title: "Anleitung",
  },

  solutions: {
    title: "Lösungen",
    counting: "Wird gezählt …",
  },

  spoken: {
    cell,
    cells: (cells) => cells.map(cell).join("; "),
    facts: (facts) => facts.join(", "),
    sentences: (sentences) => sentences.join(" "),
    empty: "leer",
    queen: "Dame",
    given: "vorgegeben",
    blocked: "gesperrt",
    crossed: "gestrichen",
    attacked: "bedroht",
    clash: "Konflikt",
    painted: "bemalt",
    outlined: "umrandet",
    pinned: "festgelegt",
    pointing: ["Spitze nach unten", "Spitze nach oben"],
    region: (name) => `Region ${name}`,
    piece: (name) => `Teil ${name}`,
    shape: (cells) => `Form: ${cells}`,
    left: (count) => (count === 0 ? "gelegt" : `${count} übrig`),
    tile: (tile, [north, east, south, west]) =>
      `Karte ${tile}: oben ${north}, rechts ${east}, unten ${south}, links ${west}`,
    frame: "Rahmen",
    creatures: { fish: "Fisch", turtle: "Schildkröte", bee: "Biene", fox: "Fuchs" },
    half: (creature, half) => `${creature} (${half === "head" ? "Kopf" : "Schwanz"})`,
    motifs: {
      circle: "Kreis",
      diamond: "Raute",
      stripes: "Streifen",
      star: "Stern",
      square: "Quadrat",
      ring: "Ring",
      cross: "Kreuz",
      dots: "Punkte",
    },
    at: (what, where) => `${what} in ${where}`,
    placed: (placed) => `Gesetzt: ${list(placed)}.`,
    removed: (removed) => `Entfernt: ${list(removed)}.`,
    many: moves,
    holding: (what) => `In der Hand: ${what}.`,
    wouldCover: (cells) => `läge auf ${cells}`,
  },
};
