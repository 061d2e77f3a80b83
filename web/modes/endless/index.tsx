/** One new puzzle after another, of a series and a level. */
import { LEVELS } from "../../catalog/recipes";
import { SERIES_NAMES } from "../../families";
import type { Position } from "../../generated/messages";
import { loadPack } from "../../parts/bank";
import { endlessLink, recipeLink } from "../../parts/links";
import { BrokenLink, Missing } from "../../parts/Missing";
import type { Services } from "../../parts/services";
import { bestTime } from "../../play/bestTime";
import type { Mode } from "../../play/mode";
import type { Open } from "../../play/route";
import type { Endless } from "../../storage/endlessStock";
import { hashOf } from "../../storage/identity";
import { decodeLink } from "../../storage/links";
import { text } from "../../text";
import { seriesWords } from "../../text/around";
import { switchTo } from "../../ui/back";
import { Select } from "../../ui/Select";
import { choiceFor, deal, packOf, restock, saveNameOf } from "./deal";
import { oneOfMany } from "./oneOfMany";

export { open as openGenerated } from "./generated";

function endlessMode(
  endless: Endless,
  start: Position,
  packed: string,
  { times, stock, solver }: Services,
): Mode {
  const { series, level } = endless;
  return {
    ...oneOfMany(start, level, () => endlessLink(endless)),
    title: seriesWords[series].name,
    saveName: saveNameOf(start),
    address: endlessLink(endless, packed),
    scorecard: bestTime(times, `endless/${series}/${level}/${hashOf(start)}`),
    follow: () => restock(endless, loadPack(packOf(series)), stock, solver),
    picker: () => (
      <Select
        label={text.maker.level}
        value={level}
        options={LEVELS}
        show={(each) => text.gallery.levels[each]}
        choose={(chosen) => switchTo(endlessLink({ series, level: chosen }))}
      />
    ),
  };
}

export const open: Open = async ([name, grade, packed], services) => {
  const { stock, saves, maker } = services;
  const series = SERIES_NAMES.find((each) => each === name);
  const level = series && (grade ? LEVELS.find((each) => each === grade) : stock.levelOf(series));
  if (!level) return <Missing />;
  const endless = { series, level };
  if (!packed) {
    const dealt = await deal(endless, await loadPack(packOf(series)), stock, saves);
    return dealt ? endlessLink(endless, dealt) : recipeLink(maker.next(choiceFor(endless)));
  }
  const file = await decodeLink(packed);
  if (typeof file === "string") return <BrokenLink fault={file} />;
  return endlessMode(endless, file.position, packed, services);
};
