import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Recipe } from "../../catalog/recipes";
import { wayBack } from "../../parts/BackLink";
import { endlessLink, PUZZLES_LINK, recipeLink } from "../../parts/links";
import missingStyles from "../../parts/missing.module.css";
import { SolverState } from "../../parts/SolverState";
import type { Services } from "../../parts/services";
import type { Solver } from "../../solver/client";
import type { Maker, Order } from "../../solver/maker";
import { text } from "../../text";
import { making } from "../../text/around";
import { switchTo } from "../../ui/back";
import { useTitle } from "../../ui/hooks";
import { LiveText } from "../../ui/LiveText";
import { ChoiceForm } from "./ChoiceForm";
import styles from "./choice-form.module.css";
import { type Made, seriesLike } from "./recipes";

// The share of the generator's effort that most puzzles never need.
const SLOW_FROM = 0.03;

function Waiting({ order: { recipe, reply }, solver }: { order: Order; solver: Solver }) {
  const progress = reply.value.answer?.progress ?? 0;
  const state = solver.state.value;
  const isStopped = state === "failed";
  const title = isStopped ? text.solver[solver.fault] : making.title;
  useTitle(text.pageTitle(title));
  return (
    <main class={`${missingStyles.missing} ${styles.making}`}>
      <h1>{title}</h1>
      <LiveText>{isStopped ? making.stopped : state === "loading" && text.solver.loading}</LiveText>
      {state === "ready" && <progress aria-label={making.title} value={progress} />}
      {isStopped ? (
        <a
          class="button primary"
          href={endlessLink({ series: seriesLike(recipe.generator), level: recipe.level })}
        >
          {making.playReady}
        </a>
      ) : (
        <p>{progress > SLOW_FROM && making.slow}</p>
      )}
      <SolverState solver={solver} />
      <a class="button" href={wayBack()}>
        {making.cancel}
      </a>
    </main>
  );
}

export function Unmade({ recipe, maker }: { recipe: Recipe; maker: Maker }) {
  useTitle(text.pageTitle(making.failed));
  return (
    <main class={`${missingStyles.missing} ${styles.making}`}>
      <h1>{making.failed}</h1>
      <p role="alert">{making.advice}</p>
      <ChoiceForm initial={recipe} start={(choice) => switchTo(recipeLink(maker.next(choice)))} />
      <a class="button" href={PUZZLES_LINK}>
        {text.play.gallery}
      </a>
    </main>
  );
}

interface Props {
  recipe: Recipe;
  services: Services;
  onMade(made: Made): void;
}

/** Waits for the solver to make one puzzle. */
export function Making({ recipe, services: { maker, solver }, onMade }: Props) {
  const [order] = useState(() => maker.make(recipe));
  const { done, answer } = order.reply.value;
  const position = answer?.position;

  useLayoutEffect(() => order.cancel, [order]);
  useEffect(() => void (position && onMade({ recipe, position })), [position]);

  if (done && !position) return <Unmade recipe={recipe} maker={maker} />;
  return <Waiting order={order} solver={solver} />;
}
