/** The puzzle that is the same for everyone on one date, and the calendar of them all. */
import { computed, effect } from "@preact/signals";
import {
  type Daily,
  daysBetween,
  GRACE_HOUR,
  hasDawned,
  isDay,
  localDay,
} from "../../catalog/daily";
import type { History } from "../../core/history";
import { stopAll } from "../../core/stopAll";
import { SERIES_NAMES } from "../../families";
import { calendarLink, dailyLink, datedLink } from "../../parts/links";
import { Missing } from "../../parts/Missing";
import type { Services } from "../../parts/services";
import { aboutLevel } from "../../parts/titles";
import { today } from "../../parts/today";
import { followMidnight } from "../../play/midnight";
import type { Mode, Panel, Remarks, Round } from "../../play/mode";
import type { Open } from "../../play/route";
import { isUnaided } from "../../storage/dailyResults";
import { Rivals } from "../../storage/rivals";
import { text, times } from "../../text";
import { days, seriesWords } from "../../text/around";
import type { ButtonProps } from "../../ui/Button";
import { goTo, renameTo } from "../../ui/back";
import { isAtStake } from "./atStake";
import { type DailyBoard, loadBoard, savedDays, saveNameOf } from "./board";
import { Calendar } from "./Calendar";
import { nearDay } from "./dates";
import { Result } from "./Result";
import styles from "./result.module.css";
import { type Arrival, receive } from "./rival";
import { scorecardOf } from "./scorecard";

const CELEBRATION_MILLISECONDS = 1600;

function dailyMode(
  daily: Daily,
  { position, level }: DailyBoard,
  services: Services,
  arrival: Arrival,
): Mode {
  const rivals = new Rivals(services.store);
  const results = services.dailyResults;
  const scorecard = scorecardOf(daily, services);
  const isWon = () => results.attempt(daily).solved;
  const toBeat = () => (isWon() ? null : rivals.of(daily));
  let historyOnArrival: History | undefined;
  let isResultDue = !isWon();
  // Whoever opens an empty board of a past day knows what day it is.
  const isCatchingUp = daily.day < localDay() && !services.saves.of(saveNameOf(daily))?.underway;

  const ResultPanel: Panel = ({ onClose }) => (
    <Result daily={daily} level={level} services={services} onClose={onClose} />
  );

  const result = (round: Round): ButtonProps => ({
    label: days.result,
    icon: "star",
    run() {
      isResultDue = false;
      round.open(ResultPanel);
    },
  });

  const showResultSoon = (round: Round) => {
    const won = computed(isWon);
    return effect(() => {
      if (!won.value) return;
      const show = () => isResultDue && !document.querySelector(":modal") && result(round).run();
      const waiting = setTimeout(show, CELEBRATION_MILLISECONDS);
      return () => clearTimeout(waiting);
    });
  };

  function follow(round: Round) {
    const undated = dailyLink(daily.name);
    // A board with a time to beat is as good as begun, and so stays at midnight.
    if (toBeat() && location.hash === undated) renameTo(datedLink(daily));
    if (arrival === "news" && isWon()) result(round).run();
    return stopAll(followMidnight(round, undated), showResultSoon(round));
  }

  function subtitle() {
    const facts = `${nearDay(daily.day)} · ${text.gallery.levels[level]}`;
    const rival = toBeat();
    if (!rival) return facts;
    const help = isUnaided(rival) ? "" : ` · ${days.help({ ...rival, checked: false })}`;
    return (
      <>
        <strong class={styles.toBeat}>{times.rival.beat(rival.seconds)}</strong>
        {help} · {facts}
      </>
    );
  }

  /** Why the link has brought no time to beat is said until the player makes a move. */
  function aboutLink({ game }: Round): Remarks {
    if (arrival === "news" || arrival === "nothing") return {};
    historyOnArrival ??= game.history.peek();
    return game.history.value === historyOnArrival ? { idle: times.rival[arrival] } : {};
  }

  function remarks(round: Round): Remarks {
    const isLeftOver = daily.day < today.value && !isCatchingUp;
    const todays: ButtonProps = {
      label: days.todays,
      icon: "right",
      run: () => goTo(dailyLink(daily.name)),
    };
    const onward = daily.day < today.value ? todays : undefined;
    if (round.game.solved.value) return { idle: text.maker.onlyAnswer, offer: onward };
    if (isWon()) return { idle: days.won, offer: result(round) };
    if (isAtStake(daily, results))
      return { idle: `${days.leftOver(1)} ${days.finishBy(GRACE_HOUR)}.` };
    return isLeftOver
      ? { idle: days.leftOver(daysBetween(daily.day, today.value)), offer: todays }
      : {};
  }

  return {
    start: position,
    title: seriesWords[daily.name].daily,
    about: aboutLevel(position.puzzle, level),
    facts: { level, day: daily.day },
    saveName: services.saves.nameFor(saveNameOf(daily), position),
    isPuzzleSaved: true,
    address: datedLink(daily),
    settingsScope: "daily",
    scorecard,
    onWin: () => scorecard.noteWin(false),
    follow,
    subtitle,
    timer: {
      shownBy: "timer",
      alwaysPauses: true,
      settled: () => (isWon() ? results.attempt(daily).seconds : undefined),
    },
    tools: () => [
      { label: days.calendar, icon: "calendar", run: () => goTo(calendarLink(daily.day)) },
    ],
    remarks: (round) => ({ ...remarks(round), ...aboutLink(round) }),
    onward: result,
  };
}

export const open: Open = async ([series, day, ending], services) => {
  if ((day && !isDay(day)) || (ending && !series)) return <Missing />;
  await services.saves.recall(`daily/${day ?? localDay()}`);
  if (!series)
    return <Calendar day={day} saved={await savedDays(services.saves)} services={services} />;
  const name = SERIES_NAMES.find((each) => each === series);
  if (!name) return <Missing />;
  const daily = { name, day: day ?? localDay() };
  if (!hasDawned(daily.day) && !services.saves.of(saveNameOf(daily)))
    return <Missing {...days.early} />;
  const board = await loadBoard(daily, services.saves);
  if (!board) return <Missing />;
  const rivals = new Rivals(services.store);
  await rivals.recall(daily.day);
  return dailyMode(daily, board, services, ending ? receive(daily, ending, rivals) : "nothing");
};
