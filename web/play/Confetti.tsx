import { useEffect, useState } from "preact/hooks";
import { nthColour } from "../board/palette";
import { range } from "../core/lists";
import styles from "./confetti.module.css";

const GOLDEN_ANGLE = 137.5;

export function Confetti() {
  // Starting so many animations is slow, so they wait until the winning move has been drawn.
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  if (!isDue) return null;
  return (
    <div class={styles.confetti} aria-hidden="true">
      {range(48).map((index) => (
        <i
          key={index}
          style={{
            background: nthColour(index),
            "--angle": `${index * GOLDEN_ANGLE}deg`,
            "--reach": `${12 + ((index * index * 7) % 41)}vmin`,
          }}
        />
      ))}
    </div>
  );
}
