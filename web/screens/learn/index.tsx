import { useLayoutEffect, useMemo } from "preact/hooks";
import { type CatalogPuzzle, findPuzzle } from "../../catalog/catalog";
import type { Position, TextbookSearch } from "../../generated/messages";
import {
  isEmbedded,
  linkWith,
  readSettings,
  settings,
  useSetting,
} from "../../panels/search/address";
import { Explorer } from "../../panels/search/Explorer";
import frameStyles from "../../panels/search/frame.module.css";
import { PositionExplorer } from "../../panels/search/PositionExplorer";
import { Race } from "../../panels/search/Race";
import { textbook } from "../../panels/search/searches";
import { BackLink } from "../../parts/BackLink";
import { LESSONS, type LessonName } from "../../parts/lessons";
import { GALLERY_LINK } from "../../parts/links";
import { Missing } from "../../parts/Missing";
import { titleOf } from "../../parts/titles";
import type { Open } from "../../play/route";
import type { Solver } from "../../solver/client";
import type { Store } from "../../storage/store";
import { text } from "../../text";
import { learn, lessons } from "../../text/learn";
import { useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Lazy } from "../../ui/Lazy";
import { Select } from "../../ui/Select";
import { ignoreSecondTap } from "../../ui/secondTap";
import { linkOnward } from "./assignment";
import styles from "./lesson.module.css";

const RISING_ROWS: TextbookSearch = {
  kind: "rising_rows",
  matrix: [
    [1, 3, 4, 7, 9],
    [5, 2, 6, 8, 9],
    [2, 4, 4, 6, 8],
    [3, 5, 6, 8, 9],
  ],
};

const PUZZLES = {
  queens: ["queens-4", "queens-5", "queens-6", "queens-7", "queens-8"],
  "wasted-work": [
    "regions-6",
    "no-turning",
    "first-tiling",
    "queens-6",
    "number-edges",
    "loose-fit",
    "pentominoes-6x10",
  ],
  race: [
    "queens-4",
    "queens-8",
    "queens-12",
    "first-tiling",
    "heads-and-tails",
    "pentominoes-6x10",
  ],
};

function OnChosenPuzzle({ name, solver }: { name: keyof typeof PUZZLES; solver: Solver }) {
  const [id, setId] = useSetting("puzzle", PUZZLES[name], true);
  const entryOf = (id: string) => findPuzzle(id) as CatalogPuzzle;
  const position = useMemo((): Position => {
    const { puzzle, given } = entryOf(id);
    return { puzzle, given, moves: [] };
  }, [id]);
  const View = name === "race" ? Race : PositionExplorer;
  return (
    <View position={position} solver={solver} addressed>
      <Select<string>
        label={learn.puzzle}
        value={id}
        options={PUZZLES[name]}
        show={(option) => titleOf(entryOf(option))}
        choose={setId}
      />
    </View>
  );
}

interface Props {
  name: LessonName;
  /** Another address for the same lesson opens it afresh, at that address's step. */
  opening: object;
  solver: Solver;
  store: Store;
}

function Activity({ name, opening, solver, store }: Props) {
  switch (name) {
    case "rising-rows":
      return <Explorer key={opening} search={RISING_ROWS} solver={solver} addressed />;
    case "orders":
      return (
        <PositionExplorer key={opening} position={textbook.nine_tiles} solver={solver} addressed />
      );
    case "your-own":
      return (
        <Lazy load={() => import("./workbench/Workbench")}>
          {({ YourOwn }) => <YourOwn solver={solver} store={store} />}
        </Lazy>
      );
    case "workbench":
      return (
        <Lazy load={() => import("./workbench/Workbench")}>
          {({ Workbench }) => <Workbench solver={solver} store={store} />}
        </Lazy>
      );
    default:
      return <OnChosenPuzzle key={opening} name={name} solver={solver} />;
  }
}

function Prose({ children }: { children: string }) {
  return (
    <p>{children.split("*").map((part, at) => (at % 2 ? <dfn key={part}>{part}</dfn> : part))}</p>
  );
}

/** For a frame in a teacher's own page, which has the words. */
function Embedded(props: Props) {
  const whole = linkWith({ ...settings.value, embed: undefined });
  return (
    <div class={`stack ${frameStyles.learn} ${frameStyles.embedded}`} data-learn="embedded">
      <header>
        <h1 class="clipped">{text.learn.lessons[props.name]}</h1>
        <a href={whole} target="_blank" rel="noopener">
          {learn.wholeLesson}
        </a>
      </header>
      <main key={props.name}>
        <Activity {...props} />
      </main>
    </div>
  );
}

function Lesson({ query, ...props }: Props & { query?: string }) {
  const { name, opening } = props;
  // Any sooner, and the last lesson would act on these settings and write its own step over them.
  useMemo(() => readSettings(query), [opening]);
  const titles = text.learn.lessons;
  const next = LESSONS.at(LESSONS.indexOf(name) + 1);
  const onward = next ? learn.nextLesson : learn.toPuzzles;
  useTitle(text.pageTitle(titles[name]));
  useLayoutEffect(() => scrollTo(0, 0), [name]);
  if (isEmbedded()) return <Embedded {...props} />;
  return (
    <div class={`stack ${frameStyles.learn}`} data-learn="whole">
      <header>
        <BackLink />
        <h1 class="clipped">{titles[name]}</h1>
        <nav class={styles.lessons} aria-label={learn.lessons}>
          {LESSONS.map((each, index) => (
            <a
              key={each}
              href={linkOnward(each, settings.value)}
              title={titles[each]}
              aria-label={learn.numbered(index + 1, titles[each])}
              aria-current={each === name ? "page" : undefined}
            >
              {index + 1}
            </a>
          ))}
        </nav>
        <a
          class="button roomy"
          href={next ? linkOnward(next, settings.value) : GALLERY_LINK}
          aria-label={onward}
          onClick={ignoreSecondTap}
        >
          <span>{onward}</span>
          <Icon name="right" />
        </a>
      </header>
      <main key={name}>
        <div class={styles.lessonText}>
          {lessons[name].map((words) => (
            <Prose key={words}>{words}</Prose>
          ))}
        </div>
        <Activity {...props} />
      </main>
    </div>
  );
}

export const open: Open = ([wanted = LESSONS[0], query], { solver, store }) => {
  const name = LESSONS.find((each) => each === wanted);
  if (!name) return <Missing />;
  return <Lesson name={name} query={query} opening={{}} solver={solver} store={store} />;
};
