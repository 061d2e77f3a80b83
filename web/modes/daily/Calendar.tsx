import { useLayoutEffect, useRef } from "preact/hooks";
import { addDays, FIRST_DAY, isBanked, weekdayOf } from "../../catalog/daily";
import { range } from "../../core/lists";
import { BackLink } from "../../parts/BackLink";
import { calendarLink, GALLERY_LINK } from "../../parts/links";
import type { Services } from "../../parts/services";
import { today } from "../../parts/today";
import { text } from "../../text";
import { days } from "../../text/around";
import { Button } from "../../ui/Button";
import { switchTo, useAsOrigin } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import styles from "./calendar.module.css";
import { DailyCards } from "./DailyCard";
import { DayRing } from "./DayRing";
import { formatDay } from "./dates";

const A_MONDAY = "2024-01-01";

const DAYS_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

const monthOf = (day: string) => day.slice(0, 7);

function daysOfMonth(day: string): string[] {
  const all = range(31).map((index) => addDays(`${monthOf(day)}-01`, index));
  return all.filter((each) => monthOf(each) === monthOf(day));
}

interface Props {
  day?: string;
  /** The days that have a saved game. */
  saved: string[];
  services: Services;
}

/** Every day so far, a month at a time. The address holds the chosen day, so Back returns to it. */
export function Calendar({ day: wanted, saved, services }: Props) {
  const isOpen = (day: string) => day <= today.value && (isBanked(day) || saved.includes(day));
  const chosen = wanted && isOpen(wanted) ? wanted : today.value;
  const month = daysOfMonth(chosen);
  // Saved days from before the bank may be months apart.
  const earlier = [addDays(month[0], -1), ...saved.toReversed()].find(
    (day) => day < month[0] && isOpen(day),
  );
  const later = [addDays(month[0], month.length), ...saved, FIRST_DAY].find(
    (day) => monthOf(day) > monthOf(chosen) && isOpen(day),
  );
  const choose = (day?: string) => switchTo(calendarLink(day));
  const chosenButton = useRef<HTMLButtonElement>(null);
  const steppedTo = useRef("");

  function step(event: KeyboardEvent) {
    const gap = DAYS_BY_KEY[event.key];
    if (!gap || event.altKey || event.metaKey) return;
    event.preventDefault();
    // A key can come again before the address has been read.
    const day = addDays(steppedTo.current || chosen, gap);
    if (!isOpen(day)) return;
    steppedTo.current = day;
    choose(day);
  }

  useLayoutEffect(() => {
    if (steppedTo.current !== chosen) return;
    steppedTo.current = "";
    chosenButton.current?.focus();
  });
  useAsOrigin(calendarLink(wanted));
  useTitle(text.pageTitle(days.calendar));
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class={styles.calendar}>
      <header>
        <BackLink to={GALLERY_LINK} />
        <h1>{days.calendar}</h1>
      </header>
      <main>
        <section class={styles.month}>
          <div class="across pager">
            <Button
              label={days.earlier}
              icon="back"
              look="bare"
              disabled={!earlier}
              run={() => choose(earlier)}
            />
            <h2 aria-live="polite">{formatDay(chosen, { month: "long", year: "numeric" })}</h2>
            <Button
              label={days.later}
              icon="forward"
              look="bare"
              disabled={!later}
              run={() => choose(later)}
            />
          </div>
          <div class={styles.monthDays}>
            {range(7).map((index) => (
              <small key={index} aria-hidden="true">
                {formatDay(addDays(A_MONDAY, index), { weekday: "short" })}
              </small>
            ))}
            {month.map((day) => (
              <button
                key={day}
                ref={day === chosen ? chosenButton : null}
                type="button"
                tabIndex={day === chosen ? 0 : -1}
                onKeyDown={step}
                style={{ gridColumn: weekdayOf(day) + 1 }}
                disabled={!isOpen(day)}
                aria-pressed={day === chosen}
                aria-current={day === today.value ? "date" : undefined}
                onClick={() => choose(day)}
              >
                <DayRing day={day} results={services.dailyResults} />
              </button>
            ))}
          </div>
        </section>
        <section>
          <h2>{days.date(chosen)}</h2>
          <DailyCards day={chosen} services={services} />
          <p class="aside">{days.legend}</p>
        </section>
      </main>
    </div>
  );
}
