import { calendarId, daysIn, MONTHS } from "../../game/calendar";
import { type Challenge, MAX_QUEENS, queensId } from "../../game/catalog";
import { range } from "../../game/moves";
import { text } from "../../text";
import { switchTo } from "../route";

interface SelectProps {
  label: string;
  value: number;
  options: number[];
  show(option: number): string;
  idOf(option: number): string;
}

function Select({ label, value, options, show, idOf }: SelectProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => switchTo(idOf(Number(event.currentTarget.value)))}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {show(option)}
        </option>
      ))}
    </select>
  );
}

/** Chooses among a puzzle's variants: the size for queens, the date for the calendar. */
export function Picker({ challenge: { size, date } }: { challenge: Challenge }) {
  return (
    <div class="picker">
      {size && (
        <Select
          label={text.play.size}
          value={size}
          options={range(MAX_QUEENS).map((index) => index + 1)}
          show={text.play.sizeOption}
          idOf={queensId}
        />
      )}
      {date && (
        <>
          <Select
            label={text.play.month}
            value={date.month}
            options={MONTHS}
            show={(month) => text.month(month, "short")}
            idOf={(month) => calendarId({ month, day: Math.min(date.day, daysIn(month).length) })}
          />
          <Select
            label={text.play.day}
            value={date.day}
            options={daysIn(date.month)}
            show={text.number}
            idOf={(day) => calendarId({ ...date, day })}
          />
        </>
      )}
    </div>
  );
}
