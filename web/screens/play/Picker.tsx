import { MAX_QUEENS, queensId } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { LEVELS } from "../../catalog/recipes";
import { range } from "../../core/lists";
import type { Maker } from "../../solver/maker";
import { text } from "../../text";
import { switchTo } from "../../ui/back";
import { Select } from "../../ui/Select";
import { endlessLink, playLink, recipeLink } from "../route";
import { SizeAndLevel } from "../SizeAndLevel";

/** Chooses among a puzzle's variants: its size or its level. */
export function Picker({ challenge, maker }: { challenge: Challenge; maker: Maker }) {
  const { size, recipe, endless } = challenge;
  if (endless) {
    return (
      <Select
        label={text.maker.level}
        value={endless.level}
        options={LEVELS}
        show={(level) => text.gallery.levels[level]}
        choose={(level) => switchTo(endlessLink({ ...endless, level }))}
      />
    );
  }
  if (recipe) {
    return (
      <SizeAndLevel
        choice={recipe}
        choose={(choice) => switchTo(recipeLink(maker.withNewSeed(choice)))}
      />
    );
  }
  return (
    <Select
      label={text.play.size}
      value={size ?? 1}
      options={range(MAX_QUEENS).map((index) => index + 1)}
      show={text.play.sizeOption}
      choose={(chosen) => switchTo(playLink(queensId(chosen)))}
    />
  );
}
