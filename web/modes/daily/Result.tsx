import { useState } from "preact/hooks";
import type { Daily } from "../../catalog/daily";
import { SERIES_NAMES } from "../../families";
import type { Level } from "../../generated/messages";
import { calendarLink, dailyLink, endlessLink } from "../../parts/links";
import type { Services } from "../../parts/services";
import { tintOf } from "../../parts/tint";
import { today } from "../../parts/today";
import { isUnaided } from "../../storage/dailyResults";
import { Rivals } from "../../storage/rivals";
import { text, times } from "../../text";
import { days, seriesWords } from "../../text/around";
import { Button } from "../../ui/Button";
import { copyText, send } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Countdown } from "./Countdown";
import dailyStyles from "./daily.module.css";
import { nearDay } from "./dates";
import styles from "./result.module.css";
import { SideBySide } from "./SideBySide";
import { shareText } from "./shareText";
import { usualSeconds } from "./usual";

function comparison(seconds: number, usual?: number): string {
  if (usual === undefined) return days.first;
  if (seconds === usual) return days.asUsual;
  return days[seconds < usual ? "faster" : "slower"](Math.abs(seconds - usual), usual);
}

function Sharing({ message, isReply }: { message(): string; isReply: boolean }) {
  const labels = isReply ? times.rival : days;
  const [outcome, setOutcome] = useState("");
  const copy = async () => setOutcome((await copyText(message())) ? days.copied : days.notCopied);
  return (
    <div>
      <div class="toolbar flow">
        {"share" in navigator && (
          <Button label={labels.send} icon="share" run={() => send({ text: message() }, copy)} />
        )}
        <Button label={labels.copy} icon={outcome === days.copied ? "check" : "copy"} run={copy} />
      </div>
      <p class="aside outcome" role="status">
        {outcome}
      </p>
      {outcome === days.notCopied && <p class={styles.resultText}>{message()}</p>}
    </div>
  );
}

interface Props {
  daily: Daily;
  level: Level;
  services: Services;
  onClose(): void;
}

export function Result({ daily, level, services: { dailyResults, store }, onClose }: Props) {
  const rivals = new Rivals(store);
  const rival = rivals.of(daily);
  const message = () =>
    shareText(daily, dailyResults, location.origin + location.pathname, rivals.ownMark(daily.day));
  const attempt = dailyResults.attempt(daily);
  const streak = dailyResults.streak(attempt.late ? { ...daily, day: today.value } : daily);
  const at = SERIES_NAMES.indexOf(daily.name);
  const next = [...SERIES_NAMES.slice(at), ...SERIES_NAMES].find(
    (name) => !dailyResults.attempt({ name, day: today.value }).solved,
  );
  const facts = [seriesWords[daily.name].daily, nearDay(daily.day), text.gallery.levels[level]];
  return (
    <Dialog title={days.result} onClose={onClose}>
      <div class={styles.result}>
        <div class={styles.resultScore} style={tintOf(daily.name)}>
          <p>{facts.join(" · ")}</p>
          {rival ? (
            <>
              <SideBySide mine={attempt} theirs={rival} />
              {streak > 0 && <p>{days.streak(streak)}</p>}
            </>
          ) : (
            <>
              <dl class={styles.figures}>
                <div>
                  <dt>{days.hints}</dt>
                  <dd>{text.number(attempt.hints)}</dd>
                </div>
                <div class={styles.resultTime}>
                  <dt>{days.time}</dt>
                  <dd>{text.clock(attempt.seconds)}</dd>
                </div>
                <div>
                  <dt>{days.streakLabel}</dt>
                  <dd class={dailyStyles.streak}>
                    <Icon name="flame" />
                    {text.number(streak)}
                  </dd>
                </div>
              </dl>
              <strong>
                {isUnaided(attempt)
                  ? comparison(attempt.seconds, usualSeconds(daily, dailyResults))
                  : days.helped}
              </strong>
            </>
          )}
          {attempt.late && <p>{days.late}</p>}
        </div>
        <div class={styles.resultOnward}>
          <Sharing message={message} isReply={!!rival} />
          {next ? (
            <a class="button primary" href={dailyLink(next)}>
              {daily.day === today.value
                ? days.next(seriesWords[next].daily)
                : seriesWords[next].nextToday}
            </a>
          ) : (
            <strong>{days.allDone}</strong>
          )}
          <div class="toolbar flow">
            <a class="button" href={endlessLink({ series: daily.name, level })}>
              <Icon name="dice" /> {days.another}
            </a>
            <a class="button" href={calendarLink(daily.day)}>
              <Icon name="calendar" /> {days.calendar}
            </a>
          </div>
          <Countdown />
        </div>
      </div>
    </Dialog>
  );
}
