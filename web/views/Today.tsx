import { useMemo } from "preact/hooks";
import { Picture } from "../board/Picture";
import { findChallenge } from "../game/catalog";
import { DAILY_NAMES, type DailyName, type Diary, todays } from "../game/daily";
import { type Kind, usualKind } from "../game/recipes";
import { sampleMoves } from "../game/sample";
import { text } from "../text";
import { KindForm } from "./KindForm";
import { Icon } from "./parts/Icon";
import { dailyLink, recipeLink } from "./route";
import type { Services } from "./services";

// Today's puzzles don't exist until the solver makes them, so a relative poses for each.
const MODELS: Record<DailyName, string> = {
  regions: "regions-6",
  tiles: "pentominoes-6x10",
  edges: "heads-and-tails",
};

let lastKind = usualKind("regions", "medium");

function DailyCard({ name, diary }: { name: DailyName; diary: Diary }) {
  const daily = todays(name);
  const attempt = diary.attempt(daily);
  const streak = diary.streak(daily);
  const picture = useMemo(() => {
    const puzzle = findChallenge(MODELS[name])?.puzzle;
    return puzzle && <Picture puzzle={puzzle} given={[]} moves={sampleMoves(puzzle, [])} />;
  }, [name]);
  return (
    <a class="card" href={dailyLink(name)}>
      <div class="card-picture">{picture}</div>
      <h3>{text.daily.names[name]}</h3>
      {streak > 0 && <p class="card-kind">{text.daily.streak(streak)}</p>}
      <p class="card-about">{attempt.solved ? text.daily.score(attempt) : text.daily.open}</p>
      {attempt.solved && (
        <p class="card-solved">
          <Icon name="check" /> {text.gallery.solved}
        </p>
      )}
    </a>
  );
}

/** The top of the gallery: the daily puzzles, and the way to endless ones. */
export function Today({ services: { diary, maker } }: { services: Services }) {
  function start(kind: Kind) {
    lastKind = kind;
    location.assign(recipeLink(maker.next(kind)));
  }
  return (
    <section>
      <h2>
        {text.daily.title} <small>{text.daily.date(todays("regions").day)}</small>
      </h2>
      <div class="today">
        {DAILY_NAMES.map((name) => (
          <DailyCard key={name} name={name} diary={diary} />
        ))}
        <div class="card endless">
          <h3>{text.maker.title}</h3>
          <p class="card-about">{text.maker.pitch}</p>
          <KindForm initial={lastKind} start={start} />
        </div>
      </div>
    </section>
  );
}
