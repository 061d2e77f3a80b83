import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from "culori";
import { expect, test } from "vitest";
import { nthColour, softColour } from "../../board/palette";
import { range } from "../../core/lists";

const INK = "#23222b";
const EYES = {
  "usual sight": (colour: string) => colour,
  protanopia: filterDeficiencyProt(),
  deuteranopia: filterDeficiencyDeuter(),
  tritanopia: filterDeficiencyTrit(),
};
const PALETTES = [range(12).map(nthColour), range(20).map(softColour)];

// No dozen light colours differ for every eye, so pieces have letters and regions have borders.
test.each(Object.entries(EYES))("with %s, ink is legible and neighbours differ", (_, seen) => {
  for (const colours of PALETTES.map((palette) => palette.map(seen))) {
    const contrasts = colours.map((colour) => wcagContrast(colour, seen(INK)));
    const steps = colours.slice(1).map((colour, at) => differenceCiede2000()(colour, colours[at]));
    expect(Math.min(...contrasts)).toBeGreaterThan(4.5);
    expect(Math.min(...steps)).toBeGreaterThan(5);
  }
});
