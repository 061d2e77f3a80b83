import { useMemo } from "preact/hooks";
import type { RaceRequest, Racer } from "../../generated/messages";
import { Picture } from "../../parts/Picture";
import { learn } from "../../text/learn";
import { useReply } from "../../ui/hooks";
import { LiveText } from "../../ui/LiveText";
import frameStyles from "./frame.module.css";
import type { PositionProps } from "./PositionExplorer";
import styles from "./race.module.css";
import { ShareLesson } from "./ShareLesson";
import { SolverNews } from "./SolverNews";

const RACERS: Racer[] = ["no_pruning", "textbook", "dead_ends", "fewest_first"];
const MOST_GRID_LINES = 40;
const words = learn.race;

/** Works on the digits, as a count may be too large for a number. */
const log10 = (digits: string) => digits.length + Math.log10(Number(`0.${digits}`));

export function Race({ position, solver, addressed, children }: PositionProps) {
  const request = useMemo((): RaceRequest => ({ type: "race", position }), [position]);
  const reply = useReply(solver, request);
  const results = reply?.answer?.results ?? [];
  const decades = Math.max(1, ...results.map(({ checked }) => checked.length));
  const decadesPerLine = Math.ceil(decades / MOST_GRID_LINES);
  return (
    <div class={styles.race}>
      {addressed && (
        <div class={`flow across ${frameStyles.switches} ${styles.raceSwitches}`}>
          {children}
          <div class={frameStyles.forClass}>
            <ShareLesson />
          </div>
        </div>
      )}
      <div class={styles.searchBoard}>
        <Picture {...position} solid />
      </div>
      <section class="stack panel" style={{ "--grid": `${(100 * decadesPerLine) / decades}%` }}>
        <h2>{words.title}</h2>
        <ol aria-live="polite">
          {RACERS.map((racer, index) => {
            const result = results.find((each) => each.racer === racer);
            const [name, about] = words.racers[racer];
            const width = result ? `${(100 * log10(result.checked)) / decades}%` : 0;
            return (
              <li key={racer} data-racer={racer}>
                <h3>{name}</h3>
                <b>{result && words.nodes(result.checked, result.method === "estimated")}</b>
                <small>{about}</small>
                <small>
                  {result
                    ? words.methods[result.method]
                    : index === results.length
                      ? words.running
                      : words.queued}
                </small>
                <div class={styles.track}>
                  {result && (
                    <div class={styles.bar} data-method={result.method} style={{ width }} />
                  )}
                </div>
              </li>
            );
          })}
        </ol>
        <LiveText class="aside">
          {solver.state.value !== "ready" ? (
            <SolverNews solver={solver} />
          ) : reply?.error ? (
            learn.solver.error(reply.error)
          ) : (
            words.scale(decadesPerLine)
          )}
        </LiveText>
      </section>
    </div>
  );
}
