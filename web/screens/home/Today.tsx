import { addDays, isBanked } from "../../catalog/daily";
import { range } from "../../core/lists";
import { Countdown } from "../../modes/daily/Countdown";
import { DailyCards } from "../../modes/daily/DailyCard";
import { DayRing } from "../../modes/daily/DayRing";
import { formatDay } from "../../modes/daily/dates";
import { progressOn } from "../../modes/daily/progress";
import { calendarLink } from "../../parts/links";
import type { Services } from "../../parts/services";
import { today } from "../../parts/today";
import { days } from "../../text/around";
import { Icon } from "../../ui/Icon";
import styles from "./today.module.css";

/** The daily puzzles, and the week that leads up to them. */
export function Today({ services }: { services: Services }) {
  const { dailyResults } = services;
  const day = today.value;
  const week = range(7).map((index) => addDays(day, index - 6));
  const { isDone } = progressOn(day, dailyResults);
  return (
    <section class={styles.today}>
      <h2>
        {days.today}{" "}
        <small>{formatDay(day, { weekday: "long", day: "numeric", month: "long" })}</small>
      </h2>
      <DailyCards day={day} urgentFirst services={services} />
      <a class={styles.week} href={calendarLink()} title={days.calendar}>
        <span class="spoken">{days.calendar}</span>
        {week.filter(isBanked).map((each) => (
          <span key={each} aria-hidden="true" aria-current={each === day ? "date" : undefined}>
            <small>{formatDay(each, { weekday: "short" })}</small>
            <DayRing day={each} results={dailyResults} />
          </span>
        ))}
        <Icon name="calendar" />
      </a>
      {isDone && <Countdown />}
    </section>
  );
}
