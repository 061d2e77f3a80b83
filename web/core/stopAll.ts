/** Joins the functions that each stop something, such as an effect or a listener. */
export const stopAll =
  (...stops: ((() => void) | false | undefined)[]) =>
  (): void => {
    for (const stop of stops) if (stop) stop();
  };
