import { calendarId, daysIn, MONTHS } from "../../game/calendar";
import { type Challenge, MAX_QUEENS, queensId } from "../../game/catalog";
import { range } from "../../game/moves";
import { withNewSeed } from "../../game/recipes";
import { text } from "../../text";
import { SizeAndLevel } from "../KindForm";
import { Select } from "../parts/Select";
import { playLink, recipeLink, switchTo } from "../route";

const open = (id: string) => switchTo(playLink(id));

/** Chooses among a puzzle's variants: its size, its level or its date. */
export function Picker({ challenge: { size, date, recipe } }: { challenge: Challenge }) {
  if (recipe) {
    return (
      <SizeAndLevel kind={recipe} choose={(kind) => switchTo(recipeLink(withNewSeed(kind)))} />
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
