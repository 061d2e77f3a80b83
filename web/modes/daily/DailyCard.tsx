import { useMemo } from "preact/hooks";
import { type Daily, dayBefore, GRACE_HOUR, isBanked, levelOn } from "../../catalog/daily";
import { classes } from "../../core/classes";
import { familyOf, SERIES_NAMES } from "../../families";
import type { Position } from "../../generated/messages";
import { UPRIGHT } from "../../grids/shapes";
import { GamePicture } from "../../parts/GamePicture";
import { dailyLink, datedLink } from "../../parts/links";
import type { Services } from "../../parts/services";
import { tintOf } from "../../parts/tint";
import { today } from "../../parts/today";
import { looseNames } from "../../table/Tray";
import { text } from "../../text";
import { days, seriesWords } from "../../text/around";
import { useAwaited } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { isOnline } from "../../ui/online";
import { isAtStake } from "./atStake";
import { loadBoard, saveNameOf } from "./board";
import styles from "./daily.module.css";
import { nearDay } from "./dates";

const PIECES_SHOWN = 3;

/** A few pieces from the tray, since a board that is still empty says little. */
function LoosePieces({ position: { puzzle, given } }: { position: Position }) {
  return useMemo(() => {
    const pieces = familyOf(puzzle).pieces?.(puzzle);
    if (!pieces) return null;
    const loose = looseNames(pieces, given);
    return (
      <div
        class={classes(styles.loosePieces, pieces.subject === "tile" && styles.ofTiles)}
        aria-hidden="true"
      >
        {loose.slice(0, PIECES_SHOWN).map((name) => (
          <span key={name}>{pieces.draw(name, UPRIGHT)}</span>
        ))}
      </div>
    );
  }, [puzzle, given]);
}

function DailyCard({
  daily,
  services: { dailyResults, saves },
}: {
  daily: Daily;
  services: Services;
}) {
  const board = useAwaited(() => loadBoard(daily, saves).catch(() => null), [isOnline.value]);
  const attempt = dailyResults.attempt(daily);
  const save = saves.of(saveNameOf(daily));
  const isToday = daily.day === today.value;
  const isUrgent = isAtStake(daily, dailyResults);
  const streak = isToday || isUrgent ? dailyResults.streak(daily) : 0;
  const state = attempt.solved ? "solved" : save?.underway ? "begun" : "play";
  return (
    <a
      class={`card ${styles.dailyCard}`}
      style={tintOf(daily.name)}
      href={isToday ? dailyLink(daily.name) : datedLink(daily)}
    >
      <div class={styles.dailyPicture}>
        {board && <GamePicture start={board.position} save={save} />}
        {board && state === "play" && <LoosePieces position={board.position} />}
        {isUrgent && <p class={styles.atStake}>{days.finishBy(GRACE_HOUR)}</p>}
      </div>
      <h3>{seriesWords[daily.name].daily}</h3>
      <p class={`flow across ${styles.dailyFacts}`}>
        {isUrgent ? nearDay(daily.day) : text.gallery.levels[board?.level ?? levelOn(daily.day)]}
        {streak > 0 && (
          <span class={styles.streak} title={days.streak(streak)}>
            <Icon name="flame" />
            <span aria-hidden="true">{text.number(streak)}</span>
            <span class="spoken">{days.streak(streak)}</span>
          </span>
        )}
      </p>
      {state === "solved" ? (
        <p class={`across ${styles.dailyState} ${styles.solved}`}>
          <Icon name="check" />
          <span class="spoken">{text.gallery.solved}</span> {text.clock(attempt.seconds)}
        </p>
      ) : (
        <p class={classes("across", styles.dailyState, state === "begun" && styles.begun)}>
          {days[state]}
        </p>
      )}
    </a>
  );
}

interface Props {
  day: string;
  /** Whether the day before takes a card's place while a streak hangs on it. */
  urgentFirst?: boolean;
  services: Services;
}

/** One day's puzzles. Before the bank began, those are only the saved ones. */
export function DailyCards({ day, urgentFirst, services }: Props) {
  const shown = (daily: Daily) =>
    urgentFirst && isAtStake(dayBefore(daily), services.dailyResults) ? dayBefore(daily) : daily;
  return (
    <div class={styles.dailyCards} style={{ "--series": SERIES_NAMES.length }}>
      {SERIES_NAMES.map((name) => shown({ name, day }))
        .filter((daily) => isBanked(day) || services.saves.of(saveNameOf(daily)))
        .map((daily) => (
          <DailyCard key={datedLink(daily)} daily={daily} services={services} />
        ))}
    </div>
  );
}
