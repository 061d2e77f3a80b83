const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

/** Whether the latest press came from a key or a screen reader, which click with a count of 0. */
export let cameByKey = false;

/**
 * A double tap on a card opens a screen. Its second half must not draw or play there.
 * Nor may it press what comes into view when a hint's button vanishes, except the arrow that
 * steps on, which does no harm.
 */
export function ignoreSecondTaps(): void {
  let first: { click: MouseEvent; hash: string; fleeting: Element | null } | null = null;

  function isSecond({ target, timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (!first) return false;
    const { click, hash, fleeting } = first;
    const hasOpened =
      hash !== location.hash &&
      (target as Element).closest(
        ".editor, .board, .actions .bare, .chip, .offer, a.bare, .onward",
      );
    const coverOf = (one: EventTarget | null) =>
      (one as Element).closest("dialog:has(.review-chart, .toys, .set-up)");
    const isCovered = coverOf(target) && coverOf(target) !== coverOf(click.target);
    // The lock's button would undo its own work.
    const isToggle = (target as Element).closest(".note > .button");
    if ((target as Element).closest(".hint-bar button")?.querySelector(".icon-forward"))
      return false;
    return (
      timeStamp - click.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(clientX - click.clientX, clientY - click.clientY) < DOUBLE_TAP.pixels &&
      Boolean(hasOpened || isCovered || isToggle || (fleeting && !fleeting.isConnected))
    );
  }

  function watch(event: MouseEvent) {
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      cameByKey = event.detail === 0;
      const mayOpen = !cameByKey && (event.target as Element).closest("a, button");
      const fleeting = (event.target as Element).closest(
        ".hint-bar button, .guide-band button, dialog .walk button, .picture-panel button, .set-up button",
      );
      first = mayOpen ? { click: event, hash: location.hash, fleeting } : null;
    }
  }

  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, watch, true);
  }
}
