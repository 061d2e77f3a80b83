/**
 * Half creatures for head-and-tail puzzles. Each is cut at y = 0, where both halves are equally
 * wide, and reaches down into a tile 100 units across. In a tray only an outline and a few dots
 * show, so all eight outlines differ, and only heads have dots: their eyes.
 */
import { softColour } from "../../board/palette";
import styles from "./edges.module.css";

function Eyes({ x, y }: { x: number; y: number }) {
  return [-x, x].map((cx) => <circle key={cx} class={styles.ink} cx={cx} cy={y} r="3.5" />);
}

const fish = {
  colour: softColour(1),
  head: () => (
    <>
      <path d="M-21 0Q-21 22-6 34L-1 27 5 35Q21 22 21 0" />
      <circle class={styles.pale} cx="6" cy="14" r="7.5" />
      <circle class={styles.ink} cx="6" cy="15" r="4.2" />
    </>
  ),
  tail: () => <path d="M-21 0Q-17 9-5 13Q-14 19-15.5 29L0 24 15.5 29Q14 19 5 13Q17 9 21 0" />,
};

const SHELL = "M-28 0C-27 22 27 22 28 0M-10 0V15M10 0V15";

const turtle = {
  colour: softColour(3),
  head: () => (
    <>
      <ellipse cy="25" rx="13" ry="11.5" />
      <path d={SHELL} />
      <Eyes x={5.5} y={26} />
    </>
  ),
  tail: () => (
    <>
      <path d="M-5 15 0 31 5 15M-24 7Q-30 23-21 24T-11 14M24 7Q30 23 21 24T11 14" />
      <path d={SHELL} />
    </>
  ),
};

const bee = {
  colour: softColour(0),
  head: () => (
    <>
      <path class={styles.pale} d="M-14 5C-38-4-38 24-13 15M14 5C38-4 38 24 13 15" />
      <path d="M-17 0V15A17 17 0 0 0 17 15V0" />
      <path class={styles.ink} d="M-17 3H17V8H-17Z" />
      <Eyes x={7} y={20} />
    </>
  ),
  tail: () => (
    <>
      <path d="M-17 0Q-17 20-2 29L0 35 2 29Q17 20 17 0" />
      <path class={styles.ink} d="M-17 3H17L16 8H-16ZM-14 15H14L11 20H-11Z" />
    </>
  ),
};

const fox = {
  colour: softColour(2),
  head: () => (
    <>
      <path d="M-9 0V12H9V0" stroke="none" />
      <path d="M-9 0V9L-23 3-21 20 0 35 21 20 23 3 9 9V0" />
      <Eyes x={8} y={19} />
    </>
  ),
  tail: () => (
    <>
      <path d="M-9 0-6 5C-19 14-11 28 5 36 3 29 21 18 6 5L9 0" />
      <path class={styles.pale} d="M-10 22Q-6 30 5 36C4 32 9 28 11 22L5 24 0 20-4 24Z" />
    </>
  ),
};

export const CREATURES = { fish, turtle, bee, fox };

export type Creature = keyof typeof CREATURES;
