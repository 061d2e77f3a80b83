import { useState } from "preact/hooks";
import { DAILY_NAMES, type Daily } from "../../catalog/daily";
import type { Level } from "../../generated/messages";
import { text } from "../../text";
import { days } from "../../text/home";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { calendarLink, dailyLink, endlessLink } from "../route";
import type { Services } from "../services";
import { Countdown } from "./Countdown";
import { nearDay } from "./dates";
import { shareText } from "./shareText";
import { today } from "./today";
import { usualSeconds } from "./usual";
import "./daily.css";
import "./result.css";

function comparison(seconds: number, usual?: number): string {
  if (usual === undefined) return days.first;
  if (seconds === usual) return days.asUsual;
  return days[seconds < usual ? "faster" : "slower"](Math.abs(seconds - usual), usual);
}

function Sharing({ message }: { message: string }) {
  const [outcome, setOutcome] = useState("");

  async function copy() {
    try {
      await navigator.clipboard.writeText(message);
      setOutcome(days.copied);
    } catch {
      setOutcome(days.notCopied);
    }
  }

  async function send() {
    try {
      await navigator.share({ text: message });
    } catch (error) {
      if ((error as Error).name !== "AbortError") await copy();
    }
  }

  return (
    <div class="result-sharing">
      <div class="toolbar">
        {"share" in navigator && <Button label={days.send} icon="share" run={send} />}
        <Button label={days.copy} icon={outcome === days.copied ? "check" : "copy"} run={copy} />
      </div>
      <p class="aside outcome" role="status">
        {outcome}
      </p>
      {outcome === days.notCopied && <p class="result-text">{message}</p>}
    </div>
  );
}

interface Props {
  daily: Daily;
  level: Level;
  services: Services;
  onClose(): void;
}

export function Result({ daily, level, services: { dailyResults }, onClose }: Props) {
  const attempt = dailyResults.attempt(daily);
  const streak = dailyResults.streak(attempt.late ? { ...daily, day: today.value } : daily);
  const at = DAILY_NAMES.indexOf(daily.name);
  const next = [...DAILY_NAMES.slice(at), ...DAILY_NAMES].find(
    (name) => !dailyResults.attempt({ name, day: today.value }).solved,
  );
  const facts = [text.daily.names[daily.name], nearDay(daily.day), text.gallery.levels[level]];
  return (
    <Dialog title={text.daily.result} onClose={onClose}>
      <div class="result">
        <div class={`result-score tint-${daily.name}`}>
          <p>{facts.join(" · ")}</p>
          <dl>
            <div>
              <dt>{days.hints}</dt>
              <dd>{text.number(attempt.hints)}</dd>
            </div>
            <div class="result-time">
              <dt>{days.time}</dt>
              <dd>{text.daily.clock(attempt.seconds)}</dd>
            </div>
            <div>
              <dt>{days.streakLabel}</dt>
              <dd class="streak">
                <Icon name="flame" />
                {text.number(streak)}
              </dd>
            </div>
          </dl>
          <strong>{comparison(attempt.seconds, usualSeconds(daily, dailyResults))}</strong>
          {attempt.late && <p>{days.late}</p>}
        </div>
        <div class="result-onward">
          <Sharing message={shareText(daily, dailyResults, location.origin + location.pathname)} />
          {next ? (
            <a class="button primary" href={dailyLink(next)}>
              {daily.day === today.value ? days.next(text.daily.names[next]) : days.nextToday[next]}
            </a>
          ) : (
            <strong>{days.allDone}</strong>
          )}
          <div class="toolbar">
            <a class="button" href={endlessLink({ series: daily.name, level })}>
              <Icon name="dice" /> {days.another}
            </a>
            <a class="button" href={calendarLink(daily.day)}>
              <Icon name="calendar" /> {text.daily.calendar}
            </a>
          </div>
          <Countdown />
        </div>
      </div>
    </Dialog>
  );
}
