import type { EdgesPuzzle, TileMove } from "../../generated/messages";
import type { Words } from "../../table/describe";
import { flatControls } from "../../table/describe";
import { text } from "../../text";
import type { EdgeLook } from "./looks";
import { edgeLooks } from "./looks";
import { labelsOf } from "./rules";

export function describeEdge(look: EdgeLook): string {
  switch (look.style) {
    case "creature":
      return text.spoken.half(text.spoken.creatures[look.creature], look.half);
    case "motif":
      return text.spoken.motifs[look.motif];
    case "text":
      return look.text;
    case "border":
      return text.spoken.frame;
  }
}

export function describeTile(puzzle: EdgesPuzzle, tile: number, turn: number): string {
  const looks = labelsOf(puzzle, tile, turn).map(edgeLooks(puzzle));
  return text.spoken.tile(tile, looks.map(describeEdge));
}

export const words: Words<EdgesPuzzle, TileMove> = {
  name: () => text.gallery.kinds.edges,
  rules({ match, border, turns }) {
    const framed = border === null ? [] : [text.rules.border];
    return text.spoken.sentences([text.rules[match], ...framed, text.rules.tileTurns[turns]]);
  },
  size: ({ tiles }) => text.sizes.edges(tiles.length),
  controls: ({ turns }) => ({ lesson: ["edges", text.firstTime.edges], ...flatControls(turns) }),
  occupant: (puzzle, { tile, turn }) => describeTile(puzzle, tile, turn),
  advise: ({ cell }) => text.hints.tile(cell),
};
