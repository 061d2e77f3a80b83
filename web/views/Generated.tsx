import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Daily, todays } from "../game/daily";
import type { Recipe } from "../game/recipes";
import type { Solver } from "../solver/client";
import type { Maker } from "../solver/maker";
import { text } from "../text";
import { generatedChallenge } from "./challenge";
import { KindForm } from "./KindForm";
import { Missing } from "./Missing";
import { useTitle } from "./parts/hooks";
import { Play } from "./play/Play";
import { SolverState } from "./play/VerdictChip";
import { GALLERY_LINK, recipeLink, switchTo } from "./route";
import type { Services } from "./services";

// The share of the generator's effort that most puzzles never need.
const SLOW_FROM = 0.03;

function Making({ solver, progress }: { solver: Solver; progress?: number }) {
  const state = solver.state.value;
  useTitle(text.pageTitle(text.maker.making));
  return (
    <main class="missing making">
      <h1>{text.maker.making}</h1>
      <p role="status">{state !== "ready" && text.solver[state]}</p>
      {state === "ready" && <progress aria-label={text.maker.making} value={progress ?? 0} />}
      <p>{(progress ?? 0) > SLOW_FROM && text.maker.slow}</p>
      <SolverState solver={solver} />
      <a class="button" href={GALLERY_LINK}>
        {text.maker.cancel}
      </a>
    </main>
  );
}

function Unmade({ recipe, maker }: { recipe: Recipe; maker: Maker }) {
  useTitle(text.pageTitle(text.maker.failed));
  return (
    <main class="missing making">
      <h1>{text.maker.failed}</h1>
      <p role="alert">{text.maker.advice}</p>
      <KindForm initial={recipe} start={(kind) => switchTo(recipeLink(maker.next(kind)))} />
      <a class="button" href={GALLERY_LINK}>
        {text.play.gallery}
      </a>
    </main>
  );
}

interface Props {
  recipe: Recipe;
  daily?: Daily;
  services: Services;
}

export function Generated(props: Props) {
  const { recipe, daily, services } = props;
  const [resumed] = useState(() => {
    const position = services.saves.madeFrom(recipe, daily);
    return position && generatedChallenge(recipe, position, daily);
  });
  const [isPast] = useState(daily && daily.day !== todays(daily.name).day);
  if (resumed) return <Play challenge={resumed} services={services} />;
  return isPast ? <Missing {...text.missing} /> : <Fresh {...props} />;
}

/** Waits for one puzzle to be made, and then plays it. */
function Fresh({ recipe, daily, services }: Props) {
  const { maker, solver } = services;
  const [order] = useState(() => maker.make(recipe));
  const { done, answer } = order.reply.value;
  const position = answer?.position;
  const challenge = useMemo(
    () => position && generatedChallenge(recipe, position, daily),
    [recipe, position, daily],
  );

  const fallback = done && !position ? maker.fallback(recipe) : null;
  const fallbackLink = fallback && recipeLink(fallback);

  useEffect(() => {
    if (fallbackLink) switchTo(fallbackLink);
  }, [fallbackLink]);
  useLayoutEffect(() => order.cancel, [order]);
  useEffect(() => {
    if (position) maker.prepare(order.recipe);
  }, [maker, order, position]);

  if (challenge) return <Play challenge={challenge} services={services} />;
  if (done && !fallback) return <Unmade recipe={recipe} maker={maker} />;
  return <Making solver={solver} progress={answer?.progress} />;
}
