import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Layout } from "../board/layout";
import { familyOf, layoutOf } from "../families";
import type { Move, ReasonCode } from "../generated/messages";
import type { Services } from "../parts/services";
import { looseNames, TrayNames } from "../table/Tray";
import { text } from "../text";
import { Budget, ControlBudget } from "../ui/budget";
import { useIsPhone, useTitle } from "../ui/hooks";
import { ignoreSecondTap } from "../ui/secondTap";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { troubleShown } from "./advice";
import { Confetti } from "./Confetti";
import { useFeel } from "./feel";
import { useFirstTime } from "./firstTime";
import styles from "./game.module.css";
import { Header } from "./Header";
import { hintRow, hintShown } from "./hint";
import { Messages } from "./Messages";
import type { Mode, Round } from "./mode";
import playStyles from "./play.module.css";
import { startRound } from "./round";
import { trialRemarks, trialTools } from "./trial";
import { hasVerdict, VerdictChip } from "./VerdictChip";

const SLOTS_IN_A_ROW = 7;
const MOST_TRAY_ROWS = 3;
const LARGE_SLOT = 1.4;
const DRAWN_PROOFS: (ReasonCode | undefined)[] = ["colours", "weights", "parity", "partners"];

/** What the style sheet needs to share out the screen between the board and the tray. */
function proportions({ box, layerOrigins }: Layout, slots: number, inARow?: number) {
  // A few pieces get large slots. A flat board of few rows can spare two rows of those.
  const largeRows = Math.ceil((slots * LARGE_SLOT) / SLOTS_IN_A_ROW);
  const isRoomy = largeRows <= (box.height < 8 && layerOrigins.length === 0 ? 2 : 1);
  const usual = isRoomy ? largeRows * LARGE_SLOT : Math.ceil(slots / SLOTS_IN_A_ROW);
  const rows = inARow ? Math.max(2, Math.ceil(slots / inARow)) : usual;
  return {
    "--tallness": box.height / box.width,
    "--solid": Number(layerOrigins.length > 0),
    "--tray-columns": Math.min(MOST_TRAY_ROWS, usual),
    "--tray-rows": Math.min(MOST_TRAY_ROWS, rows),
  };
}

/** All that lies below the header. */
function Tabletop({ round }: { round: Round }) {
  const {
    mode,
    game,
    coach,
    hinter,
    services: { settings, solver },
  } = round;
  const { puzzle, given } = game;
  const { art, words, pieces, Table } = familyOf(puzzle);
  const layout = useMemo(() => layoutOf(puzzle), []);
  const slotsBeside = (start: Move[]) => (pieces ? looseNames(pieces(puzzle), start) : []);
  const slots = useMemo(() => slotsBeside(given), [given]);
  // Locking empties some slots, but must not shift the board.
  const mostSlots = useMemo(() => slotsBeside(game.printed).length, []);
  const inARow = useMemo(() => pieces?.(puzzle).inARow, []);
  const solved = game.solved.value;
  const asking = hinter.asking.value;
  const hint = hinter.hint.value;
  const remarks = { ...mode.remarks?.(round), ...trialRemarks(round) };
  const tutorial = hint || coach.wrongCounts.value ? null : remarks.tutorial;

  // With no move made there is no mistake to point at, but a proof still needs showing.
  const reason = coach.trouble.value;
  const hasMoves = game.moves.value.length + game.locked.value.length > 0;
  const shown = hasMoves || DRAWN_PROOFS.includes(reason?.code) ? reason : null;
  const trouble = useMemo(() => troubleShown(shown), [shown]);
  const coached = hint?.answer
    ? hintShown(game, { ...hint, answer: hint.answer }, trouble)
    : (tutorial?.advice ?? trouble);
  const warned = (hint?.stage !== "reason" && remarks.warning?.marks) || [];

  const firstTime = useFirstTime(game, settings, coach.wishes.live.value);
  const landing = useFeel(game, settings);
  // Only a win that happens here is celebrated.
  const wasWon = useRef(solved);
  wasWon.current &&= solved;

  const row = hintRow(round, tutorial);
  const areToolsAway = useIsPhone() && (row.tools.length > 0 || solved);
  // A tutorial's band keeps its row to the end, so that the board stays where it is.
  const hadBand = useRef(false);
  hadBand.current ||= !!remarks.tutorial?.band;
  const hasTopRow = coach.wishes.live.value || hadBand.current;
  const isTalking = !!(hint || tutorial) || (!hasTopRow && hasVerdict(coach, solver));

  useLayoutEffect(() => void ignoreSecondTap(), []);

  return (
    <main
      class={pieces ? styles.table : `${styles.table} ${styles.noTray}`}
      data-table={pieces ? "tray" : "no-tray"}
      data-top-row={hasTopRow || undefined}
      data-talking={isTalking || undefined}
      data-tools-away={areToolsAway || undefined}
      style={proportions(layout, mostSlots, inARow)}
    >
      {tutorial?.band}
      <TrayNames.Provider value={slots}>
        <Table
          game={game}
          art={art}
          words={words}
          layout={layout}
          advice={{ ...coached, marks: [...coached.marks, ...warned] }}
          heat={coach.heat.value}
          landing={landing.value}
          autoCross={settings.get("autoCross")}
          shows={{ attacked: settings.get("attacked"), letters: settings.get("regionLetters") }}
          commonTools={trialTools(round)}
          areToolsAway={areToolsAway}
          solver={coach.wishes.live.value ? solver : null}
          ask={asking ? (about) => hinter.ask(about) : null}
        />
      </TrayNames.Provider>
      <div class={styles.messages}>
        <VerdictChip
          game={game}
          coach={coach}
          solver={solver}
          time={solved ? mode.scorecard?.result?.() : undefined}
          onward={mode.onward(round)}
        />
        <Messages
          round={round}
          {...remarks}
          tutorial={tutorial}
          idle={remarks.idle ?? (solved ? mode.about : words.rules(puzzle))}
          lesson={remarks.offer ? null : remarks.lesson || firstTime}
        />
      </div>
      <Actions round={round} row={row} />
      <Announcer game={game} />
      {solved && !wasWon.current && <Confetti />}
    </main>
  );
}

export function Play({ mode, services }: { mode: Mode; services: Services }) {
  const round = useMemo(() => startRound(mode, services), [mode]);
  const { game, hinter, panel } = round;
  const Panel = panel.value;
  const budget = useMemo(() => new Budget(), []);
  const isPhone = useIsPhone();
  function close() {
    if (panel.peek() === Panel) panel.value = null;
  }
  useTitle(text.pageTitle(mode.title));
  useLayoutEffect(round.follow, [round]);
  return (
    <div
      class={`${playStyles.play} ${styles.game}`}
      data-asking={hinter.asking.value || undefined}
      data-covered={round.isCovered.value || undefined}
      data-won={game.solved.value || undefined}
    >
      <ControlBudget.Provider value={isPhone ? budget : null}>
        <Header round={round} />
        <Tabletop key={round} round={round} />
      </ControlBudget.Provider>
      {Panel && <Panel round={round} onClose={close} />}
    </div>
  );
}
