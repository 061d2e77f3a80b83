// Neighbours in the list differ in lightness as well as hue. All take dark ink.
export const PIECE_COLOURS = [
  "#f2b134",
  "#4aa3df",
  "#f0806a",
  "#3fb8a5",
  "#b08be0",
  "#a9cc5a",
  "#f29bbd",
  "#8293ec",
  "#f5934a",
  "#8ad4e8",
  "#dbb896",
  "#55b266",
];

export const nthColour = (index: number): string => PIECE_COLOURS[index % PIECE_COLOURS.length];

// Likewise, but paler, for regions and edge tiles.
export const SOFT_COLOURS = [
  "#f9d584",
  "#9cc9f0",
  "#f79c96",
  "#93dbc8",
  "#c9b1ee",
  "#cfe591",
  "#f8c3da",
  "#d9d6cf",
  "#f7b774",
  "#bdeaf4",
  "#b99a7e",
  "#8fcb93",
  "#a3aef0",
  "#f6f0a6",
  "#d685b8",
  "#7fc0cb",
  "#fbdcc4",
  "#b7bd7e",
  "#e5d9fa",
  "#a9b7c6",
];

export const softColour = (index: number): string => SOFT_COLOURS[index % SOFT_COLOURS.length];
