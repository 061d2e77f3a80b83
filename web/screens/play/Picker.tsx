import { calendarId, daysIn, MONTHS } from "../../catalog/calendar";
import { MAX_QUEENS, queensId } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { LEVELS } from "../../catalog/recipes";
import { range } from "../../core/lists";
import type { Maker } from "../../solver/maker";
import { text } from "../../text";
import { Select } from "../../ui/Select";
import { endlessLink, playLink, recipeLink, switchTo } from "../route";
import { SizeAndLevel } from "../SizeAndLevel";

const open = (id: string) => switchTo(playLink(id));

/** Chooses among a puzzle's variants: its size, its level or its date. */
export function Picker({ challenge, maker }: { challenge: Challenge; maker: Maker }) {
  const { size, date, recipe, endless } = challenge;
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
  if (size) {
    return (
      <Select
        label={text.play.size}
        value={size}
        options={range(MAX_QUEENS).map((index) => index + 1)}
        show={text.play.sizeOption}
        choose={(chosen) => open(queensId(chosen))}
      />
    );
  }
  if (!date) return null;
  return (
    <>
      <Select
        label={text.play.month}
        value={date.month}
        options={MONTHS}
        show={(month) => text.month(month, "short")}
        choose={(month) =>
          open(calendarId({ month, day: Math.min(date.day, daysIn(month).length) }))
        }
      />
      <Select
        label={text.play.day}
        value={date.day}
        options={daysIn(date.month)}
        show={text.number}
        choose={(day) => open(calendarId({ ...date, day }))}
      />
    </>
  );
}
