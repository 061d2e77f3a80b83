import { computed, effect } from "@preact/signals";
import type { Challenge } from "../../catalog/challenge";
import { Game } from "../../core/game";
import { familyOf } from "../../families";
import { Coach } from "../../solver/coach";
import { Hinter, type OpenHint } from "../../solver/hinter";
import { nameOfHint } from "../../solver/hintNames";
import type { Attempt } from "../../storage/dailyResults";
import { ownMark } from "../../storage/identity";
import type { Scope } from "../../storage/settings";
import { VisitLog } from "../../storage/visits";
import { titleOf } from "../challenge";
import { datedLink, playLink, route } from "../route";
import type { Services } from "../services";
import { timedAs } from "./stopwatch";
import { teacher } from "./teacher";

/** The hint that was open when the player left for the guide. */
let parked: OpenHint | null = null;

function scopeOf({ daily, recipe, endless, source }: Challenge, isInCourse: boolean): Scope {
  if (source === "picture") return "picture";
  return daily ? "daily" : recipe || endless || isInCourse ? "generated" : "catalog";
}

/** One go at a puzzle: the game, its coach and its hints, and the record kept of them. */
export function startRound(challenge: Challenge, services: Services, isInCourse: boolean) {
  const { solver, settings, progress, dailyResults, saves } = services;
  const { id, puzzle, given, recipe, daily, endless, source } = challenge;
  const scope = scopeOf(challenge, isInCourse);
  const note = (change: (attempt: Attempt) => Partial<Attempt>) =>
    daily && dailyResults.note(daily, change);
  const noteCheck = () => note(() => ({ checked: true }));
  const timed = timedAs(challenge);

  /** Some of the answer is on show, so this go sets no best time. */
  function noteHelp() {
    if (timed && !game.solved.peek()) services.times.noteHelp(timed);
  }

  function noteHints(names: string[]) {
    if (daily) dailyResults.noteHints(daily, names);
    noteHelp();
  }

  const game = new Game(familyOf(puzzle).rules, puzzle, given);
  game.setUp(challenge);
  // Plain "calendar" means another puzzle tomorrow.
  const address = daily
    ? datedLink(daily)
    : recipe || endless || source || isInCourse
      ? location.hash
      : playLink(id);
  const autosave = saves.resume(challenge, game, { title: titleOf(challenge), address });
  const log = new VisitLog(services.store, autosave.key, game);
  const coach = new Coach(game, solver, {
    live: computed(() => settings.get(`${scope}.live`)),
    heat: computed(() => settings.get(`${scope}.heat`)),
  });
  const hinter = new Hinter(game, solver, {
    foundTrouble: () => coach.check(),
  });

  if (parked) hinter.reopen(parked);
  parked = null;

  function keepRecord() {
    if (coach.telling.value || coach.mapping.value) noteCheck();
    if (coach.mapping.value) noteHelp();
    if (!game.solved.value) return;
    note(() => ({ solved: true }));
    if (!recipe && !daily && !endless && !source) progress.markSolved(id);
    if (source === "own") progress.markSolved(ownMark(challenge));
  }

  /** A hint counts once it is on the screen, which takes its answer and the words for it. */
  const hintOnShow = computed(() => {
    const hint = hinter.hint.value;
    const hasWords = teacher.value && teacher.value !== "failed";
    return hasWords && hint?.answer ? nameOfHint(hint.answer) : null;
  });
  function countHint() {
    if (hintOnShow.value) noteHints([hintOnShow.value]);
  }

  /** Runs until the returned function is called. */
  function follow(): () => void {
    const stops = [
      coach.follow(),
      hinter.follow(),
      effect(keepRecord),
      effect(countHint),
      autosave.follow(),
      log.follow(),
    ];
    const catchUp = () => autosave.catchUp();
    addEventListener("storage", catchUp);
    return () => {
      removeEventListener("storage", catchUp);
      if (route.peek().screen === "guide") parked = hinter.hint.peek();
      for (const stop of stops) stop();
    };
  }

  return { game, log, coach, hinter, scope, noteCheck, noteHelp, noteHints, follow };
}
