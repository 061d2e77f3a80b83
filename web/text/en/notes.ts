/** For the player's notes, on a region board. */
export const notes = {
  tool: "Notes",
  help: "With Notes on, sweep or press squares side by side to say “exactly one in here”. Press a note to rub it out.",
  sweep: "Sweep a note",
  keep: "Keep as notes",
  inCell: (number: number) => `in note ${number}`,
  added: (cells: string) => `Note: ${cells}.`,
  gone: (cells: string) => `Note gone: ${cells}.`,
  wrongAt: (cells: string) => `Wrong note: ${cells}.`,
  why: "No solution fits all that you have marked.",
  look: "Look at your outlined note.",
};
