import type { times as english } from "../en/times";
import { clock } from "../formats";

export const times: typeof english = {
  took: (seconds) => `Deine Zeit: ${clock(seconds)}`,
  best: (best) => `Bestzeit: ${clock(best)}`,
  against: (seconds, best) => `${clock(seconds)} (Bestzeit: ${clock(best)})`,
  helped: (seconds) => `${clock(seconds)}, mit etwas Hilfe`,
  record: (seconds) => `${clock(seconds)}, neue Bestzeit!`,
  pause: "Pause",
  paused: "Pausiert",
  resume: "Weiterspielen",
  rival: {
    beat: (seconds) => `Schlag ${clock(seconds)}`,
    you: "Du",
    friend: "Dein Gegenüber",
    ahead: (by) => `Du gewinnst mit ${clock(by)} Vorsprung!`,
    aheadHelped: (by) => `Du warst ${clock(by)} schneller, aber mit mehr Hilfe.`,
    behind: (by) => `Dein Gegenüber gewinnt mit ${clock(by)} Vorsprung.`,
    behindHelped: (by) => `Dein Gegenüber war ${clock(by)} schneller, aber mit mehr Hilfe.`,
    tie: "Auf die Sekunde gleich schnell!",
    send: "Antworten",
    copy: "Antwort kopieren",
    own: "Im Link steht dein eigenes Ergebnis. Schick ihn jemandem!",
    damaged: "Die Zeit im Link ist beschädigt. Lass ihn dir noch einmal schicken.",
    newer: "Die Zeit im Link braucht eine neuere Version dieser Seite.",
  },
};
