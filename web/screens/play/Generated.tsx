import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { seriesLike } from "../../catalog/endless";
import type { Recipe } from "../../catalog/recipes";
import { levelsOf, recipePath } from "../../catalog/recipes";
import type { Position } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import type { Maker } from "../../solver/maker";
import { decodeLink, encodeLink } from "../../storage/links";
import { text } from "../../text";
import { making } from "../../text/home";
import { renameTo, switchTo } from "../../ui/back";
import { useAwaited, useTitle } from "../../ui/hooks";
import { Lazy } from "../../ui/Lazy";
import { LiveText } from "../../ui/LiveText";
import { ChoiceForm } from "../ChoiceForm";
import { generatedChallenge } from "../endless/challenge";
import { endlessLink, GALLERY_LINK, recipeLink } from "../route";
import type { Services } from "../services";
import { Play } from "./Play";
import { SolverState } from "./VerdictChip";

// The share of the generator's effort that most puzzles never need.
const SLOW_FROM = 0.03;

function Making({
  recipe,
  solver,
  progress,
}: {
  recipe: Recipe;
  solver: Solver;
  progress?: number;
}) {
  const state = solver.state.value;
  const isStopped = state === "failed";
  const title = isStopped ? text.solver[solver.fault] : making.title;
  useTitle(text.pageTitle(title));
  return (
    <main class="missing making">
      <h1>{title}</h1>
      <LiveText>{isStopped ? making.stopped : state === "loading" && text.solver.loading}</LiveText>
      {state === "ready" && <progress aria-label={making.title} value={progress ?? 0} />}
      {isStopped ? (
        <a
          class="button primary"
          href={endlessLink({ series: seriesLike(recipe), level: recipe.level })}
        >
          {making.playReady}
        </a>
      ) : (
        <p>{(progress ?? 0) > SLOW_FROM && making.slow}</p>
      )}
      <SolverState solver={solver} />
      <a class="button" href={GALLERY_LINK}>
        {making.cancel}
      </a>
    </main>
  );
}

function Unmade({ recipe, maker }: { recipe: Recipe; maker: Maker }) {
  useTitle(text.pageTitle(making.failed));
  return (
    <main class="missing making">
      <h1>{making.failed}</h1>
      <p role="alert">{making.advice}</p>
      <ChoiceForm initial={recipe} start={(choice) => switchTo(recipeLink(maker.next(choice)))} />
      <a class="button" href={GALLERY_LINK}>
        {text.play.gallery}
      </a>
    </main>
  );
}

interface Props {
  recipe: Recipe;
  /** The puzzle itself, from the address. */
  packed?: string;
  services: Services;
}

/** Puts the puzzle into the address before play begins, since the game is saved with that. */
function Made({ position, caveat, ...props }: Props & { position: Position; caveat?: string }) {
  const { recipe, services } = props;
  const [challenge] = useState(() => ({ ...generatedChallenge(recipe, position), caveat }));
  const packed = useAwaited(
    () => encodeLink({ title: recipePath(recipe), about: "", position }),
    [position],
  );
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    if (packed === undefined) return;
    if (packed) renameTo(recipeLink(recipe, packed));
    setReady(true);
  }, [recipe, packed]);
  return isReady ? <Play challenge={challenge} services={services} /> : null;
}

function Unpacked({ packed, ...props }: Props & { packed: string }) {
  const file = useAwaited(() => decodeLink(packed), [packed]);
  if (!file) return null;
  if (typeof file !== "string") {
    // Whoever changes the size or the seed in the address means another puzzle.
    const isEdited = file.title !== recipePath(props.recipe);
    return isEdited ? <Generated {...props} /> : <Made {...props} position={file.position} />;
  }
  return (
    <Lazy load={() => import("../share/Brought")}>
      {({ BrokenLink }) => <BrokenLink fault={file} />}
    </Lazy>
  );
}

export function Generated(props: Props) {
  const { recipe, packed, services } = props;
  const [saved] = useState(() => services.saves.madeFrom(recipe));
  if (packed) return <Unpacked {...props} packed={packed} />;
  if (saved) return <Made {...props} position={saved} />;
  if (!levelsOf(recipe).includes(recipe.level))
    return <Unmade recipe={recipe} maker={services.maker} />;
  return <Fresh {...props} />;
}

/** Waits for one puzzle to be made, and then plays it. */
function Fresh(props: Props) {
  const { recipe, services } = props;
  const { maker, solver } = services;
  const [order] = useState(() => maker.make(recipe));
  const { done, answer } = order.reply.value;
  const position = answer?.position;
  const caveat = maker.hasChosen(recipe) ? undefined : making.mayDiffer;

  const fallback = done && !position ? maker.fallback(recipe) : null;
  const fallbackLink = fallback && recipeLink(fallback);

  useEffect(() => {
    if (fallbackLink) switchTo(fallbackLink);
  }, [fallbackLink]);
  useLayoutEffect(() => order.cancel, [order]);
  useEffect(() => {
    if (position) maker.prepare(order.recipe);
  }, [maker, order, position]);

  if (position) return <Made {...props} position={position} caveat={caveat} />;
  if (done && !fallback) return <Unmade recipe={recipe} maker={maker} />;
  return <Making recipe={recipe} solver={solver} progress={answer?.progress} />;
}
