/** The second half of a double tap lands on whatever the first has brought there. */

const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

let lastPress: MouseEvent | null = null;
let guarded: MouseEvent | null = null;

/** Whether the latest press came from a key or a screen reader, which click with a count of 0. */
export const cameByKey = (): boolean => lastPress?.detail === 0;

/** For a control that vanishes or undoes itself when pressed, and for a view that a press has just opened. */
export function ignoreSecondTap(): void {
  guarded = cameByKey() ? null : lastPress;
}

function watch(event: MouseEvent): void {
  const isSecond =
    guarded &&
    event.timeStamp - guarded.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.clientX - guarded.clientX, event.clientY - guarded.clientY) <
      DOUBLE_TAP.pixels;
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    lastPress = (event.target as Element).closest("a, button") ? event : null;
  } else guarded = null;
}

function forget(): void {
  lastPress = null;
  guarded = null;
}

export function followTaps(): void {
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    addEventListener(type, watch, true);
  addEventListener("keydown", forget, true);
}
