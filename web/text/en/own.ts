import { moment, shortDate } from "./phrases";

export const own = {
  title: "Your puzzles",
  make: "Make a puzzle",
  paste: "Paste a puzzle",
  stuck: {
    title: "Stuck on a puzzle?",
    about:
      "Choose or paste a screenshot of Queens, Star Battle or number dominoes (Pips), and get a hint. It stays on this device.",
    choose: "Choose a picture",
  },
  picture: (time: number) => `Picture, ${moment(time)}`,
  untitled: "Untitled puzzle",
  unfinished: "Not finished yet",
  changed: shortDate,
  edit: "Edit",
  editNamed: (title: string) => `Edit ${title}`,
  deleteNamed: (title: string) => `Delete ${title}`,
  deleted: (title: string) => `Deleted “${title}”.`,
  restore: "Bring it back",
};

export const storage = {
  underway: "Go on with",
  backup: "Backup",
  about:
    "Your games, puzzles, results and settings live only in this browser. A backup keeps them all in one file. Importing one never deletes anything.",
  export: "Export everything",
  import: "Import a backup",
  unsaved: "This browser isn’t saving: its storage is full or blocked. You can still play.",
  setAside: "Something you saved couldn’t be read. We’ve set it aside, and backups include it.",
  mayBeErased:
    "This browser may not keep your games. Safari erases them after seven days away, so make a backup now and then.",
  updateLoses: "A new version is here. Make a backup first, or you’ll lose what isn’t saved.",
  reloadAnyway: "This reloads the page, and you’ll lose what isn’t saved. Go on?",
  outcomes: {
    brought: "Imported! Close this to see it.",
    working: "One moment…",
    partial: "This browser won’t hand over older games just now. The file has everything else.",
    heldForNow: "This browser won’t store all of it, so keep the file.",
    foreign: "That isn’t a Promising backup, or it is damaged. Nothing has changed.",
    newer: "That backup needs a newer Promising. Nothing has changed.",
    large: "That’s too big: the limit is 256 MB and 500,000 entries. Nothing has changed.",
  },
};
