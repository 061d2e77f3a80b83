import { Label, translate } from "../../board/Label";
import styles from "./pips.module.css";
import { isAboutTheSum, type RegionRule, type Standing } from "./regions";

const TAG_HEIGHT = 0.4;
const MOST_WIDTH = 0.96;
const WHITE = "#fff";
const PADDING = 0.075;
const DIGIT_EMS = 0.6;

// They are drawn, since the page's font lacks some and has the others too thin.
const EQUAL = "M-.085-.05h.17M-.085.05h.17";
const SIGNS = {
  equal: EQUAL,
  different: `${EQUAL}M.05-.125l-.1.25`,
  less: "M.06-.09l-.13.09.13.09",
  more: "M-.07-.09l.13.09-.13.09",
  sum: "M.045-.13l-.09.26",
  met: "M-.085.005l.06.07.11-.15",
  broken: "M-.07-.07l.14.14m0-.14l-.14.14",
};

/** One half of a tag: a sign, a number, or both. */
interface Writing {
  sign?: keyof typeof SIGNS;
  number?: number;
  size: number;
}

const digitsWidth = ({ number, size }: Writing) => `${number ?? ""}`.length * DIGIT_EMS * size;

const signWidth = ({ sign }: Writing) => (sign === "sum" ? 0.12 : sign ? 0.22 : 0);

const widthOf = (writing: Writing) => digitsWidth(writing) + signWidth(writing) + 2 * PADDING;

function Written({ writing, x, colour }: { writing: Writing; x: number; colour: string }) {
  const { sign, number, size } = writing;
  const digits = digitsWidth(writing);
  return (
    <g fill={colour}>
      {sign && (
        <path
          class={styles.sign}
          stroke={colour}
          transform={translate([x - digits / 2, 0])}
          d={SIGNS[sign]}
        />
      )}
      {number !== undefined && (
        <Label
          at={[x + signWidth(writing) / 2, 0]}
          size={size}
          class={colour === WHITE ? undefined : "on-colour"}
        >
          {String(number)}
        </Label>
      )}
    </g>
  );
}

/** The total so far. A tick takes its place once the rule is met. */
function progressOf(rule: RegionRule, { state, total }: Progress): Writing | null {
  const size = 0.3;
  if (state === "empty") return null;
  if (state === "met") return { sign: state, size };
  if (isAboutTheSum(rule)) return { number: total, size };
  return state === "broken" ? { sign: state, size } : null;
}

type Progress = Pick<Standing, "state" | "total">;

interface Props extends Partial<Progress> {
  rule: RegionRule;
  colour: string;
  /** 1 if it points up at its region, and -1 if down. */
  points?: number;
}

const BROKEN = "#c81e2b";

/** A region's rule, after how it stands, around the origin. A broken one has square corners. */
export function RuleTag({ rule, state = "empty", total = 0, points, ...props }: Props) {
  const colour = state === "broken" ? BROKEN : props.colour;
  const progress = progressOf(rule, { state, total });
  const demand: Writing = {
    // A slash keeps a total of 5 and a sum of 9 from reading as 59.
    sign: rule.test !== "sum" || progress?.number !== undefined ? rule.test : undefined,
    number: isAboutTheSum(rule) ? rule.target : undefined,
    size: 0.38,
  };
  const before = progress ? widthOf(progress) - PADDING / 2 : 0;
  const width = Math.max(TAG_HEIGHT + 0.04, before + widthOf(demand));
  const [left, top] = [-width / 2, -TAG_HEIGHT / 2];
  const rounding = state === "broken" ? 0.02 : 0.15;
  const shape = { x: left, y: top, width, height: TAG_HEIGHT, rx: rounding };
  // It gets narrower before it gets lower, which would make it harder to read.
  const squeeze = Math.min(1, MOST_WIDTH / width);
  return (
    <g data-state={state} transform={`scale(${squeeze} ${Math.min(1, 1.25 * squeeze)})`}>
      <rect class={styles.casing} {...shape} />
      {points && (
        <path
          fill={colour}
          d={`M-.12 ${points * -0.18}l.12 ${points * -0.095}l.12 ${points * 0.095}Z`}
        />
      )}
      <rect fill={colour} {...shape} />
      {progress && (
        <>
          <rect
            fill={WHITE}
            x={left + 0.03}
            y={top + 0.03}
            width={before - 0.03}
            height={TAG_HEIGHT - 0.06}
            rx={0.8 * rounding}
          />
          <Written writing={progress} x={left + 0.015 + before / 2} colour={colour} />
        </>
      )}
      <Written writing={demand} x={before / 2} colour={WHITE} />
    </g>
  );
}
