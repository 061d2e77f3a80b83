import { useMemo, useRef } from "preact/hooks";
import { classes } from "../../core/classes";
import { text } from "../../text";
import { review as words } from "../../text/around";
import { useSize } from "../../ui/hooks";
import styles from "./review.module.css";
import { countOf, type Story, standing, titleOf } from "./story";
import { isLost, isWinnable } from "./timeline";

interface Props {
  story: Story;
  at: number;
  turnTo(at: number): void;
}

// In pixels.
const [LEAST_LEFT, RIGHT, TOP] = [40, 14, 12];
const LETTER_WIDTH = 8;
const LEAST_STEP_FOR_DOTS = 9;
const WIDEST_BAR = 14;

/** A count may pass the largest float. */
const log10 = (digits: string) => Math.log10(Number(`0.${digits.slice(0, 15)}`)) + digits.length;

function axisLabel(count: string, isComplete: boolean): string {
  if (count.length <= 12) return text.heat.count(Number(count), !isComplete);
  return `10${[...String(count.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}+`;
}

/** The line of the solutions left, on a scale of powers with a floor for none, and the times below. */
function geometry({ points, boards }: Story, width: number, height: number) {
  const longest = Math.max(...points.map(({ took }) => took ?? 0));
  const barRoom = longest > 0 ? 0.24 * height : 0;
  const floor = height - barRoom - 14;
  const counts = boards.map(({ verdict, tally }) => (isWinnable(verdict) ? tally : null));
  const powers = counts.map((tally) => (tally ? log10(countOf(tally)) : -1));
  const highest = Math.max(0, ...powers);
  const one = highest > 0 ? floor - Math.max(12, 0.22 * (floor - TOP)) : TOP + 0.1 * floor;
  const most = highest > 0 ? counts[powers.indexOf(highest)] : null;
  const topLabel = most && axisLabel(countOf(most), most.complete);
  const left = Math.max(LEAST_LEFT, LETTER_WIDTH * ((topLabel?.length ?? 0) + 1));
  const step = (width - left - RIGHT) / Math.max(1, points.length - 1);
  function y(at: number): number | null {
    if (isLost(boards[at]?.verdict)) return floor;
    return counts[at] ? one - (highest && (powers[at] / highest) * (one - TOP)) : null;
  }
  return {
    floor,
    one,
    step,
    left,
    topLabel,
    x: (at: number) => left + at * step,
    y,
    bar: (took: number) => Math.max(2, (took / longest) * barRoom),
    barRoom,
  };
}

type Geometry = ReturnType<typeof geometry>;

function Plot({ story, shape, height }: { story: Story; shape: Geometry; height: number }) {
  const { points, boards, mistakes, slowest } = story;
  const { x, y, floor, one, step, left, topLabel, bar, barRoom } = shape;
  const end = x(Math.max(1, points.length - 1));
  const links = boards.flatMap((_, at) => (at > 0 && y(at - 1) && y(at) ? [at] : []));
  const curve = (at: number) => {
    const middle = x(at - 0.5);
    return `M${x(at - 1)} ${y(at - 1)}C${middle} ${y(at - 1)} ${middle} ${y(at)} ${x(at)} ${y(at)}`;
  };
  const lost = (at: number) => isLost(boards[at].verdict);
  const isPartial = (at: number) => !boards[at].tally.complete;
  const lookOf = (at: number) =>
    lost(at) ? "lost" : isPartial(at - 1) || isPartial(at) ? "partial" : "exact";
  const area = links.map((at) => `${curve(at)}V${floor}H${x(at - 1)}z`);
  const barWidth = Math.max(1, Math.min(WIDEST_BAR, 0.6 * step));
  const rule = (level: number, label: string) => (
    <g class={styles.rule}>
      <path d={`M${left} ${level}H${end}`} />
      <text x={left - 9} y={level}>
        {label}
      </text>
    </g>
  );
  return (
    <>
      {topLabel && rule(TOP, topLabel)}
      {rule(one, text.number(1))}
      {rule(floor, text.number(0))}
      <path class={styles.area} d={area.join("")} />
      {["exact", "partial", "lost"].map((look) => {
        const own = links.filter((at) => lookOf(at) === look);
        return (
          own.length > 0 && (
            <path key={look} class={styles.line} data-look={look} d={own.map(curve).join("")} />
          )
        );
      })}
      {step >= LEAST_STEP_FOR_DOTS &&
        boards.map(({ verdict }, at) => {
          if (verdict === "unknown") {
            return (
              <text key={at} class={styles.unknown} x={x(at)} y={(one + floor) / 2}>
                ?
              </text>
            );
          }
          const kind = classes(
            styles.dot,
            lost(at) ? styles.lost : isPartial(at) && styles.partial,
          );
          return y(at) && <circle key={at} class={kind} cx={x(at)} cy={y(at) ?? 0} r={3} />;
        })}
      {mistakes.map(({ at }) => (
        <g key={at} class={styles.blunder} transform={`translate(${x(at)} ${floor})`}>
          <circle r={8} />
          <path d="M-3-3 3 3M3-3-3 3" />
        </g>
      ))}
      {barRoom > 0 && (
        <path
          class={styles.clock}
          transform={`translate(${left - 17} ${height - 8})`}
          d="M0-6a6 6 0 1 0 .01 0M0-3v3l2 1.5"
        />
      )}
      {points.map(
        ({ took }, at) =>
          !!took && (
            <rect
              key={at}
              class={classes(styles.bar, at === slowest && styles.slowest)}
              x={x(at) - barWidth / 2}
              y={height - bar(took)}
              width={barWidth}
              height={bar(took)}
              rx={2}
            />
          ),
      )}
    </>
  );
}

/** A slider lies under the drawing, for the keyboard and for screen readers. */
export function Chart({ story, at, turnTo }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const shape = useMemo(() => geometry(story, width, height), [story, width, height]);
  const plot = useMemo(() => <Plot story={story} shape={shape} height={height} />, [shape]);
  const last = story.points.length - 1;
  const level = shape.y(at);
  const hasBounds = story.boards.some(
    ({ verdict, tally }) => isWinnable(verdict) && !tally.complete,
  );
  const spoken = [titleOf(story.points[at]), standing(story.boards[at])];

  function point({ clientX }: PointerEvent) {
    const offset = clientX - (frame.current?.getBoundingClientRect().left ?? 0) - shape.left;
    turnTo(Math.max(0, Math.min(last, Math.round(offset / shape.step))));
  }

  return (
    <div class={styles.reviewChart}>
      <span aria-hidden="true">{hasBounds ? words.chartOfBounds : words.chart}</span>
      <div ref={frame}>
        <input
          type="range"
          aria-label={words.chart}
          aria-valuetext={text.spoken.facts(spoken.filter((fact) => fact !== null))}
          max={last}
          value={at}
          onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
        />
        <svg
          aria-hidden="true"
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            point(event);
          }}
          // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
          onTouchMove={(event) => event.cancelable && event.preventDefault()}
          onPointerMove={(event) =>
            event.currentTarget.hasPointerCapture(event.pointerId) && point(event)
          }
        >
          {width > 0 && (
            <>
              <path class={styles.cursor} d={`M${shape.x(at)} 2V${height}`} />
              {plot}
              {level && (
                <circle
                  class={styles.here}
                  cx={shape.x(at)}
                  cy={level}
                  r={story.mistakes.some((mistake) => mistake.at === at) ? 10.5 : 6.5}
                />
              )}
            </>
          )}
        </svg>
      </div>
    </div>
  );
}
