import { useEffect } from "preact/hooks";
import { type Recipe, recipePath } from "../../catalog/recipes";
import { encodeLink } from "../../storage/links";
import type { Saves } from "../../storage/saves";
import { switchTo } from "../../ui/back";
import { useAwaited } from "../../ui/hooks";
import { Loading } from "../packs";
import { Generated } from "../play/Generated";
import { recipeLink } from "../route";
import type { Services } from "../services";
import { borrowedFor, type Ready, readyFor } from "./ready";

/** A puzzle with no move has no save, and New puzzle must not bring it straight back. */
const opened = new Set<string>();

/** The address of a banked puzzle like this one that is new to the player. Null if there is none. */
async function nextLike(current: Recipe, saves: Saves): Promise<string | null> {
  opened.add(recipePath(current));
  const isNew = ({ recipe, position }: Ready) =>
    !opened.has(recipePath(recipe)) && !saves.madeFrom(recipe) && !saves.hasEndless(position);
  const next = (await readyFor(current)).find(isNew) ?? (await borrowedFor(current)).find(isNew);
  if (!next) return null;
  const { recipe, position } = next;
  const packed = await encodeLink({ title: recipePath(recipe), about: "", position });
  return packed && recipeLink(recipe, packed);
}

interface Props {
  recipe: Recipe;
  packed?: string;
  services: Services;
}

/** Whoever asks for any puzzle of a kind gets the bank's first. The solver makes those after them. */
export function Ordered(props: Props) {
  const { recipe, packed, services } = props;
  const { maker, saves } = services;
  const wantsAny = !packed && maker.hasChosen(recipe);
  const next = useAwaited(() => nextLike(recipe, saves), []);
  useEffect(() => {
    if (wantsAny && next) switchTo(next);
    else if (packed && next === null) maker.prepare(recipe);
  }, [next]);
  return wantsAny && next !== null ? <Loading /> : <Generated {...props} />;
}
