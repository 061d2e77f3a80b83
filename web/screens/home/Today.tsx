import { addDays, DAILY_NAMES, isBanked } from "../../catalog/daily";
import { range } from "../../core/lists";
import { text } from "../../text";
import { days } from "../../text/home";
import { Icon } from "../../ui/Icon";
import { Countdown } from "../daily/Countdown";
import { DailyCards } from "../daily/DailyCard";
import { DayRing } from "../daily/DayRing";
import { formatDay } from "../daily/dates";
import { today } from "../daily/today";
import { calendarLink } from "../route";
import type { Services } from "../services";

/** The daily puzzles, and the week that leads up to them. */
export function Today({ services }: { services: Services }) {
  const { dailyResults } = services;
  const day = today.value;
  const week = range(7).map((index) => addDays(day, index - 6));
  const isDone = DAILY_NAMES.every((name) => dailyResults.attempt({ name, day }).solved);
  return (
    <section class="today">
      <h2>
        {days.today}{" "}
        <small>{formatDay(day, { weekday: "long", day: "numeric", month: "long" })}</small>
      </h2>
      <DailyCards day={day} urgentFirst services={services} />
      <nav class="week" aria-label={days.week}>
        {week.filter(isBanked).map((each) => (
          <a key={each} href={calendarLink(each)} aria-current={each === day ? "date" : undefined}>
            <small aria-hidden="true">{formatDay(each, { weekday: "short" })}</small>
            <DayRing day={each} results={dailyResults} />
          </a>
        ))}
        <a
          class="button bare"
          href={calendarLink()}
          aria-label={text.daily.calendar}
          title={text.daily.calendar}
        >
          <Icon name="calendar" />
        </a>
      </nav>
      {isDone && <Countdown />}
    </section>
  );
}
