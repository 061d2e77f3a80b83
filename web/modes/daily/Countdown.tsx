import { useEffect, useState } from "preact/hooks";
import { secondsToMidnight } from "../../catalog/daily";
import { days } from "../../text/around";
import styles from "./daily.module.css";

export function Countdown() {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const left = secondsToMidnight(now);
  const parts = [left / 3600, (left / 60) % 60, left % 60];
  return (
    <p class={styles.countdown}>
      {days.countdown}{" "}
      <b>{parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":")}</b>
    </p>
  );
}
