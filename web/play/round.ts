import { computed, effect, signal, untracked } from "@preact/signals";
import { stopAll } from "../core/stopAll";
import { newGame } from "../families";
import { guideLink } from "../parts/links";
import type { Services } from "../parts/services";
import { Coach } from "../solver/coach";
import { factsOfHint } from "../solver/givenAway";
import { Hinter, type OpenHint } from "../solver/hinter";
import { VisitLog } from "../storage/visits";
import { visit } from "../ui/back";
import { openDialogs } from "../ui/openDialogs";
import { Clock } from "./clock";
import type { Mode, Panel, Round } from "./mode";
import { type Help, keepScore } from "./scorecard";

/** The hint that was open when the player left for the guide. */
let parked: OpenHint | null = null;

/** Calls back while the condition holds, each time that it changes. */
function whenever<T>(condition: () => T, act: (value: NonNullable<T>) => void): () => void {
  return computed(condition).subscribe((value) => value && untracked(() => act(value)));
}

export function startRound(mode: Mode, services: Services, clock = new Clock()): Round {
  const { solver, settings, saves, store } = services;
  const { scorecard, settingsScope } = mode;
  const game = newGame(mode.start);
  const autosave = saves.resume(game, mode);
  const log = new VisitLog(store, mode.saveName, game, clock.laps());
  const coach = new Coach(game, solver, {
    live: computed(() => settings.get(`${settingsScope}.live`)),
    heat: computed(() => settings.get(`${settingsScope}.heat`)),
  });
  const hinter = new Hinter(game, solver, { foundTrouble: () => coach.check() });
  const panel = signal<Panel | null>(null);
  const isInDialog = computed(() => openDialogs.value > 0);
  const isCovered = computed(() => isInDialog.value && !!scorecard && !game.solved.value);

  if (parked) hinter.reopen(parked);
  parked = null;

  /** Nothing that is seen after the win counts. */
  const noteHelp = (help: Help) => void (game.solved.peek() || scorecard?.noteHelp(help));

  function parkHint() {
    if (visit.peek().address.startsWith(guideLink())) parked = hinter.hint.peek();
  }

  const round: Round = {
    ...{ mode, services, game, coach, hinter, clock, log, panel, isCovered },
    open(next) {
      panel.value = next;
    },
    noteCheck: () => noteHelp({ checked: true }),
    noteHints: (hints) => void (hints.flat().length > 0 && noteHelp({ helped: true, hints })),
    noteAnswer: () => noteHelp({ checked: true, helped: true }),
    follow: () =>
      stopAll(
        parkHint,
        clock.follow(),
        effect(() => (isInDialog.value ? clock.pause() : undefined)),
        effect(() => void (clock.isRunning.value || untracked(() => log.saveTime()))),
        coach.follow(),
        hinter.follow(),
        autosave.follow(),
        log.follow(),
        scorecard && keepScore(game, clock, scorecard, () => log.fromReview),
        whenever(() => coach.telling.value, round.noteCheck),
        whenever(() => coach.mapping.value, round.noteAnswer),
        whenever(
          () => hinter.hint.value?.answer,
          (answer) => round.noteHints([factsOfHint(answer)]),
        ),
        whenever(
          () => game.solved.value,
          () => mode.onWin?.(),
        ),
        mode.follow?.(round),
      ),
  };
  return round;
}
