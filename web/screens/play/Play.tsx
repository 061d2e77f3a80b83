import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { focusBoard } from "../../board/Board";
import type { Layout } from "../../board/layout";
import { isExhibit, nextChallenge } from "../../catalog/catalog";
import type { Challenge } from "../../catalog/challenge";
import { daysBetween, GRACE_HOUR } from "../../catalog/daily";
import { familyOf, layoutOf } from "../../families";
import type { Move, ReasonCode } from "../../generated/messages";
import { looseNames, TrayNames } from "../../table/Tray";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { useAwaited, useTitle } from "../../ui/hooks";
import { Lazy } from "../../ui/Lazy";
import { titleOf, wordsOf } from "../challenge";
import { isAtStake } from "../daily/atStake";
import { useOvernight } from "../daily/overnight";
import { today } from "../daily/today";
import { dailyLink, endlessLink, playLink, recipeLink } from "../route";
import { cameByKey } from "../secondTap";
import type { Services } from "../services";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { troubleShown } from "./advice";
import { takeArrival } from "./arrival";
import type { Course } from "./course";
import { useFeel } from "./feel";
import { useFirstTime } from "./firstTime";
import { type DialogName, Header } from "./Header";
import { Note } from "./Note";
import { startRound } from "./round";
import { useStopwatch } from "./stopwatch";
import { fetchTeacher, teacher } from "./teacher";
import { useToy } from "./toy";
import { VerdictChip } from "./VerdictChip";

const SLOTS_IN_A_ROW = 7;
const MOST_TRAY_ROWS = 3;
const LARGE_SLOT = 1.4;
const CELEBRATION_MS = 1600;
const DRAWN_PROOFS: (ReasonCode | undefined)[] = ["colours", "weights", "parity", "partners"];

/** What the style sheet needs to share out the screen between the board and the tray. */
function proportions({ box, layerOrigins }: Layout, slots: number) {
  // A few pieces get large slots. A flat board of few rows can spare two rows of those.
  const largeRows = Math.ceil((slots * LARGE_SLOT) / SLOTS_IN_A_ROW);
  const isRoomy = largeRows <= (box.height < 8 && layerOrigins.length === 0 ? 2 : 1);
  return {
    "--tallness": box.height / box.width,
    "--solid": Number(layerOrigins.length > 0),
    "--tray-rows": isRoomy
      ? largeRows * LARGE_SLOT
      : Math.min(MOST_TRAY_ROWS, Math.ceil(slots / SLOTS_IN_A_ROW)),
  };
}

/** Starting so many animations is slow, so they come in a task after the winning move's. */
function Celebration() {
  const loaded = useAwaited(() => import("./Confetti").catch(() => null), []);
  return loaded && <loaded.Confetti />;
}

interface Props {
  challenge: Challenge;
  services: Services;
  course?: Course;
}

export function Play({ challenge, services, course }: Props) {
  const { id, puzzle, recipe, daily, endless, caveat } = challenge;
  const { art, words, pieces, Table } = familyOf(puzzle);
  const { solver, settings, progress, maker, dailyResults } = services;
  const round = useMemo(() => startRound(challenge, services, !!course), [challenge, services]);
  const { game, coach, hinter } = round;
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const { given } = game;
  const slotsBeside = (start: Move[]) => (pieces ? looseNames(pieces(puzzle), start) : []);
  const slots = useMemo(() => slotsBeside(given), [given]);
  // Locking empties some slots, but must not shift the board.
  const mostSlots = useMemo(() => slotsBeside(game.printed).length, [game]);
  const toy = useToy(challenge, round, services);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const solved = game.solved.value;
  const isOnShow = isExhibit(challenge) && !challenge.source;
  const asking = hinter.asking.value;
  // With no move made there is no mistake to point at, but a proof still needs showing.
  const reason = coach.trouble.value;
  const isBegun = game.moves.value.length + game.locked.value.length > 0;
  const shown = isBegun || DRAWN_PROOFS.includes(reason?.code) ? reason : null;
  const hint = hinter.hint.value;
  const loaded = teacher.value !== "failed" && teacher.value;
  const proofMarks = loaded ? loaded.proofMarks : undefined;
  const trouble = useMemo(() => troubleShown(shown, proofMarks), [shown, proofMarks]);
  const guidance = (!hint && !coach.wrongCrosses.value?.length && course?.guide?.(game)) || null;
  const coached =
    hint?.answer && loaded
      ? loaded.hintShown(game, { ...hint, answer: hint.answer }, trouble)
      : (guidance?.advice ?? trouble);
  const suspects = hint?.stage === "reason" ? [] : (toy?.marks() ?? []);
  const advice = { ...coached, marks: [...coached.marks, ...suspects] };
  const needsTeacher = hint !== null || solver.state.value === "ready";
  const firstTime = useFirstTime(game, settings, coach.wishes.live.value);
  const landing = useFeel(game, settings);
  const time = useStopwatch(challenge, game, services.times);
  const isLeftOver = useOvernight(daily, game);
  const isDayWon = !!daily && dailyResults.attempt(daily).solved;
  // Only a win that happens here is celebrated.
  const arrival = useMemo(() => ({ isWon: solved, isResultDue: !isDayWon }), [game]);
  arrival.isWon &&= solved;
  const table = useRef<HTMLElement>(null);
  const lesson = solved ? course?.milestone() : !game.canRestart.value && caveat;
  const close = () => setDialog(null);

  useTitle(text.pageTitle(titleOf(challenge)));
  useLayoutEffect(round.follow, [round]);
  useLayoutEffect(() => void (needsTeacher && fetchTeacher()), [needsTeacher]);
  useLayoutEffect(() => {
    setDialog(takeArrival());
    if (cameByKey && document.activeElement === document.body) {
      focusBoard(table.current?.querySelector("svg.board") ?? null);
    }
  }, [id]);
  useEffect(() => {
    if (!isDayWon) return;
    const show = () => arrival.isResultDue && !document.querySelector(":modal") && open("result");
    const waiting = setTimeout(show, CELEBRATION_MS);
    return () => clearTimeout(waiting);
  }, [isDayWon]);

  function open(name: DialogName) {
    if (["solutions", "search", "explain"].includes(name)) round.noteCheck();
    if (name === "search") round.noteHelp();
    if (name === "result") arrival.isResultDue = false;
    setDialog(name);
  }

  function onward(): ButtonProps {
    if (course) return course.onward();
    if (daily) return { label: text.daily.result, icon: "star", run: () => open("result") };
    const link = () =>
      endless
        ? endlessLink(endless)
        : recipe
          ? recipeLink(maker.next(recipe))
          : playLink(nextChallenge(challenge, progress.solved.value).card);
    return { label: text.play.next, icon: "right", run: () => goTo(link()) };
  }

  /** What the note says and offers while nothing else needs saying. */
  function quiet(): [words: string, offer?: ButtonProps] {
    const isGraded = daily || recipe || endless || course;
    if (solved) return [isGraded ? text.maker.onlyAnswer : wordsOf(challenge).about];
    if (isDayWon) return [text.daily.won, onward()];
    if (daily && isAtStake(daily, dailyResults)) {
      return [`${text.daily.leftOver(1)} ${text.daily.finishBy(GRACE_HOUR)}.`];
    }
    if (daily && isLeftOver) {
      const run = () => goTo(dailyLink(daily.name));
      return [
        text.daily.leftOver(daysBetween(daily.day, today.value)),
        { label: text.daily.todays, icon: "right", run },
      ];
    }
    return [words.rules(puzzle), isOnShow ? onward() : undefined];
  }
  const [idle, offer] = quiet();

  return (
    <div class={`play game${asking ? " asking" : ""}${solved ? " won" : ""}`}>
      <Header challenge={challenge} services={services} course={course} toy={toy} open={open} />
      <main
        key={id}
        ref={table}
        class={pieces ? "table" : "table no-tray"}
        style={proportions(layout, mostSlots)}
      >
        <VerdictChip game={game} coach={coach} solver={solver} time={time} onward={onward()} />
        <TrayNames.Provider value={slots}>
          <Table
            game={game}
            art={art}
            words={words}
            layout={layout}
            advice={advice}
            heat={coach.heat.value}
            landing={landing.value}
            autoCross={settings.get("autoCross")}
            ask={asking ? (about) => hinter.ask(about) : null}
          />
        </TrayNames.Provider>
        <Note
          game={game}
          coach={coach}
          hinter={hinter}
          solver={solver}
          onward={offer ?? null}
          guidance={guidance}
          toy={toy}
          idle={idle}
          lesson={offer ? null : lesson || firstTime}
        />
        <Actions
          game={game}
          hinter={hinter}
          review={() => open("review")}
          guide={asking ? undefined : guidance?.press}
        />
        <Announcer game={game} />
        {solved && !arrival.isWon && <Celebration />}
      </main>
      {dialog === "setUp" && toy?.dialog(close)}
      {dialog === "help" && (
        <Lazy load={() => import("./Help")}>
          {({ Help }) => <Help challenge={challenge} settings={settings} onClose={close} />}
        </Lazy>
      )}
      {dialog === "assistance" && (
        <Lazy load={() => import("./Assistance")}>
          {({ Assistance }) => (
            <Assistance settings={settings} scope={round.scope} puzzle={puzzle} onClose={close} />
          )}
        </Lazy>
      )}
      {dialog === "explain" && (
        <Lazy load={() => import("../teach/Explain")}>
          {({ Explain }) => (
            <Explain game={game} solver={solver} onSeen={round.noteHints} onClose={close} />
          )}
        </Lazy>
      )}
      {dialog === "result" && daily && (
        <Lazy load={() => import("../daily/Result")}>
          {({ Result }) => (
            <Result daily={daily} level={challenge.level} services={services} onClose={close} />
          )}
        </Lazy>
      )}
      {dialog === "review" && (
        <Lazy load={() => import("../review/Review")}>
          {({ Review }) => (
            <Review {...round} solver={solver} onTold={round.noteCheck} onClose={close} />
          )}
        </Lazy>
      )}
      {dialog === "search" && (
        <Lazy load={() => import("../learn/ShowSearch")}>
          {({ ShowSearch }) => (
            <ShowSearch
              title={titleOf(challenge)}
              position={game.position.value}
              solver={solver}
              onClose={close}
            />
          )}
        </Lazy>
      )}
      {dialog === "share" && (
        <Lazy load={() => import("../share/Share")}>
          {({ Share }) => (
            <Share
              challenge={challenge}
              position={game.position.value}
              crosses={game.crosses.value}
              services={services}
              onAnswer={() => {
                round.noteCheck();
                round.noteHelp();
              }}
              onClose={close}
            />
          )}
        </Lazy>
      )}
      {dialog === "solutions" && (
        <Lazy load={() => import("./Solutions")}>
          {({ Solutions }) => (
            <Solutions
              onReveal={round.noteHelp}
              position={game.position.value}
              solved={solved}
              solver={solver}
              onClose={close}
            />
          )}
        </Lazy>
      )}
    </div>
  );
}
