import { counted, number } from "./phrases";

export const pictures = {
  title: "Your picture",
  another: "New picture",
  reading: "Reading the picture…",
  stopped: "The picture hasn’t been read.",
  readAgain: "Read it",
  faults: {
    heavy: (most: number) =>
      `This picture is over ${number(most)} MB. Crop it, or take a screenshot of it.`,
    large: (most: number) =>
      `This picture has over ${number(most)} million pixels. Crop it, or take a screenshot of it.`,
    undecodable:
      "This browser can’t open that file as a picture. Try a PNG or a JPEG, such as a screenshot.",
  },
  notFound: "We found no board of Queens, Star Battle or number dominoes. We read only those.",
  wholeScreen: "For number dominoes, take a screenshot of the whole board and all the dominoes.",
  isThere: "Mine is Queens or Star Battle",
  notThere: "We found no board between those corners.",
  boards: {
    soFar: (count: number) => `Reading the picture… ${number(count)} boards so far.`,
    choose: (count: number) => `This picture has ${number(count)} boards. Press yours.`,
    board: (place: number) => `Board ${place}`,
    missed: "Mine isn’t marked",
    another: "Other boards",
  },
  cures: {
    corners: "Much of this is unclear. Check the corners and the size.",
    new_photo: "Much of this is unclear. Take a new photo, sharp, from above and in even light.",
    new_screenshot:
      "Much of this is unclear. Take a new screenshot, with the board large and nothing over it.",
  },
  corners: {
    how: "Drag the four rings onto the corners of your Queens or Star Battle board.",
    dented: "These corners don’t frame a board.",
    names: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
    handle: (name: string, across: number, down: number) =>
      `${name}, ${across}% across, ${down}% down. The arrow keys move it.`,
    rows: "Size",
    anyRows: "Size: automatic",
    cancel: "Cancel",
    read: "Read the board",
  },
  level: (level: string) => `Level: ${level}.`,
  counts: {
    one: "This board has one solution.",
    many: (count: string) => `This board has ${counted(count, "solution")}.`,
    atLeast: (count: string) => `This board has at least ${counted(count, "solution")}.`,
    none: "This board has no solution. Did we misread a square?",
    unknown: "We couldn’t count its solutions in time.",
  },
  how: "Did we get a square wrong? Press it to fix it.",
  doubtful: "may be misread",
  doubts: (count: number): string =>
    count === 1
      ? "The square marked “?” may be misread. Press it to check."
      : `${number(count)} squares marked “?” may be misread. Press them to check.`,
  replaces: "You already have a game on this board. Undo brings it back.",
  correct: (cell: string) => `Correct ${cell}`,
  correctPiece: "Correct the piece",
  whole: "Whole picture",
  adjust: "Corners and size",
  play: "Play",
  queens: {
    marks: { empty: "Empty", cross: "Cross", queen: "Queen", star: "Star" },
    itsRegion: "Its region",
    region: (name: string) => `Region ${name}`,
    newRegion: "New region",
    stars: "Stars",
    starsOption: (stars: number) => (stars === 1 ? "1 queen per row" : `${stars} stars per row`),
    tooFew: (count: number, size: number) =>
      `This board needs ${size} regions, and has only ${count}. Press a square of a missing one, and then +.`,
    tooMany: (count: number, size: number) =>
      `This board needs ${size} regions, but has ${count}. Move the extra one’s squares to another.`,
  },
};
