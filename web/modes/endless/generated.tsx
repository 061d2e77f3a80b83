/** A puzzle of a chosen generator, size and level. The bank's come first, and then the solver makes them. */
import { levelsOf, parseRecipe, type Recipe, recipePath } from "../../catalog/recipes";
import { recipeLink } from "../../parts/links";
import { BrokenLink, Missing } from "../../parts/Missing";
import type { Services } from "../../parts/services";
import { bestTime } from "../../play/bestTime";
import type { Mode } from "../../play/mode";
import type { Open } from "../../play/route";
import { hashOf } from "../../storage/identity";
import { decodeLink, encodeLink } from "../../storage/links";
import type { Saves } from "../../storage/saves";
import { making } from "../../text/around";
import { renameTo, switchTo } from "../../ui/back";
import { saveNameOf as endlessName } from "./deal";
import { Making, Unmade } from "./Making";
import { oneOfMany } from "./oneOfMany";
import { banked, generatorTitle, type Made } from "./recipes";
import { SizeAndLevel } from "./SizeAndLevel";

/** A puzzle with no move has no save, and New puzzle must not bring it straight back. */
const opened = new Set<string>();

/** The address of a puzzle made from a bare seed, which another release may have made differently. */
let doubtful: string | null = null;

const saveNameOf = (recipe: Recipe) => `generated/${recipePath(recipe)}`;

/** The link carries the whole puzzle, since a seed gives the same one only within a release. */
async function linkTo({ recipe, position }: Made): Promise<string> {
  const packed = await encodeLink({ title: recipePath(recipe), about: "", position });
  return recipeLink(recipe, packed ?? undefined);
}

async function nextBanked(like: Recipe, saves: Saves): Promise<Made | null> {
  const [generated, endless] = [
    await saves.allNames("generated/"),
    await saves.allNames("endless/"),
  ];
  for await (const made of banked(like)) {
    const name = saveNameOf(made.recipe);
    if (!opened.has(name) && !generated.has(name) && !endless.has(endlessName(made.position)))
      return made;
  }
  return null;
}

function generatedMode(
  { recipe, position }: Made,
  address: string,
  { maker, saves, times }: Services,
): Mode {
  const shared = oneOfMany(position, recipe.level, () => recipeLink(maker.next(recipe)));
  return {
    ...shared,
    title: generatorTitle(recipe.generator),
    saveName: saves.nameFor(saveNameOf(recipe), position),
    address,
    scorecard: bestTime(times, `generated/${hashOf(position)}`),
    follow() {
      let isOnShow = true;
      if (location.hash === recipeLink(recipe)) renameTo(address);
      opened.add(saveNameOf(recipe));
      void nextBanked(recipe, saves).then((next) => isOnShow && !next && maker.prepare(recipe));
      return () => {
        isOnShow = false;
      };
    },
    picker: () => (
      <SizeAndLevel
        choice={recipe}
        choose={(choice) => switchTo(recipeLink(maker.withNewSeed(choice)))}
      />
    ),
    remarks: (round) => ({
      ...shared.remarks(round),
      lesson: address === doubtful && !round.game.isBegun.value ? making.mayDiffer : null,
    }),
  };
}

export const open: Open = async ([path = "", packed], services) => {
  const { maker, saves } = services;
  const recipe = parseRecipe(path);
  if (!recipe) return <Missing />;
  const file = packed ? await decodeLink(packed) : null;
  if (typeof file === "string") return <BrokenLink fault={file} />;
  await saves.recall(saveNameOf(recipe));
  // Whoever changes the size or the seed in the address means another puzzle.
  if (file?.title === recipePath(recipe))
    return generatedMode({ recipe, position: file.position }, recipeLink(recipe, packed), services);
  const position = saves.of(saveNameOf(recipe))?.start;
  if (position)
    return generatedMode({ recipe, position }, await linkTo({ recipe, position }), services);
  const next = maker.hasChosen(recipe) && (await nextBanked(recipe, saves));
  if (next) return linkTo(next);
  if (!levelsOf(recipe).includes(recipe.level)) return <Unmade recipe={recipe} maker={maker} />;

  async function play(made: Made) {
    const [from, link] = [location.hash, await linkTo(made)];
    if (!maker.hasChosen(made.recipe)) doubtful = link;
    if (location.hash === from) switchTo(link);
  }
  return <Making key={path} recipe={recipe} services={services} onMade={play} />;
};
