import { signal } from "@preact/signals";
import { fastest, type Times, type Timing } from "../storage/times";
import { times as words } from "../text";
import type { Scorecard } from "./scorecard";

function sayWin(seconds: number, { best, helped }: Timing): string {
  if (helped) return words.helped(seconds);
  if (best === null) return words.took(seconds);
  return seconds < best ? words.record(seconds) : words.against(seconds, best);
}

/** The scorecard of a puzzle that may be played again and again, for a better time. */
export function bestTime(times: Times, name: string): Scorecard {
  const said = signal<string | null>(null);
  return {
    recall: () => times.recall(name),
    seconds: () => times.of(name).seconds,
    setSeconds: (seconds) => times.note(name, { seconds }),
    noteHelp({ helped }) {
      if (helped && !times.of(name).helped) times.note(name, { helped });
    },
    noteWin(isPlayed) {
      const timing = times.of(name);
      const won =
        isPlayed && timing.seconds !== null ? Math.max(1, Math.round(timing.seconds)) : null;
      const best = timing.helped ? timing.best : fastest(timing.best, won);
      times.note(name, { seconds: null, best, solved: true, helped: undefined });
      said.value = won === null ? null : sayWin(won, timing);
    },
    result() {
      const { best } = times.of(name);
      return said.value ?? (best === null ? undefined : words.best(best));
    },
  };
}
