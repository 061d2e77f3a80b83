import { LOCALE } from "./phrases";

export const own = {
  title: "Your puzzles",
  make: "Make a puzzle",
  paste: "Paste a puzzle",
  untitled: "Untitled puzzle",
  unfinished: "Not finished yet",
  changed: (time: number) => new Date(time).toLocaleDateString(LOCALE, { dateStyle: "medium" }),
  edit: "Edit",
  editNamed: (title: string) => `Edit ${title}`,
  deleteNamed: (title: string) => `Delete ${title}`,
  deleted: (title: string) => `“${title}” is deleted.`,
  restore: "Bring it back",
  unsaved: "This browser isn’t saving the puzzle. Share its link before you close the page.",
};
