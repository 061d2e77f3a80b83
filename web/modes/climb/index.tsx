/** A toy's starts, with one more piece missing at each step. The page calls it the ladder. */
import { effect, untracked } from "@preact/signals";
import { type CatalogPuzzle, findPuzzle } from "../../catalog/catalog";
import { range } from "../../core/lists";
import { familyOf } from "../../families";
import { type Banked, loadPack } from "../../parts/bank";
import { climbLink, playLink } from "../../parts/links";
import { Missing } from "../../parts/Missing";
import type { Services } from "../../parts/services";
import { titleOf } from "../../parts/titles";
import type { Mode, Remarks, Round } from "../../play/mode";
import type { Open } from "../../play/route";
import { notePlace, placeOn } from "../../storage/climbs";
import { toys } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { goTo, switchTo } from "../../ui/back";
import { Select } from "../../ui/Select";
import { BuildStart } from "./BuildStart";

const words = toys.climb;

/** A step's name in storage. */
const idOf = (card: string, step: number) => `climb/${card}/${step}`;

function remarksOn(round: Round, missing: number): Remarks {
  const { puzzle, isBegun } = round.game;
  if (isBegun.value) return {};
  const build: ButtonProps = {
    label: words.build,
    icon: "play",
    run: () => round.open(BuildStart),
  };
  const isSolid = familyOf(puzzle).rules.cells(puzzle)[0].length > 2;
  return { idle: words.copy(missing), tool: isSolid ? build : null };
}

function stepMode(
  toy: CatalogPuzzle,
  steps: Banked[],
  step: number,
  { progress, store }: Services,
): Mode {
  const { card } = toy;
  const isTop = step === steps.length;
  const toToy = () => goTo(playLink(card));
  const toStep = (other: number) => switchTo(climbLink(card, other));
  return {
    start: steps[step - 1].start(),
    title: words.title(titleOf(toy)),
    about: isTop ? words.top : words.won(step, steps.length),
    facts: { place: words.step(step) },
    saveName: idOf(card, step),
    address: climbLink(card, step),
    settingsScope: "catalog",
    onWin: () => progress.markSolved(idOf(card, step)),
    follow({ game }) {
      // Whoever comes back to a step needs its start, not its answer. A reload keeps the win.
      if (game.solved.peek() && placeOn(store, card)?.step !== step) game.restart();
      return effect(() => {
        const isWon = game.solved.value;
        untracked(() => notePlace(store, card, { step, isWon }));
      });
    },
    back: { label: titleOf(toy), run: toToy },
    subtitle: () => words.step(step),
    variants: () => (
      <Select
        label={words.choose}
        value={step}
        options={range(steps.length).map((index) => index + 1)}
        show={(each) =>
          words.step(each) + (progress.solved.value.has(idOf(card, each)) ? " ✓" : "")
        }
        choose={toStep}
      />
    ),
    remarks: (round) => remarksOn(round, step),
    onward: () =>
      isTop
        ? { label: words.whole, icon: "right", run: toToy }
        : { label: words.next, icon: "up", run: () => toStep(step + 1) },
  };
}

export const open: Open = async ([card = "", number], services) => {
  const toy = findPuzzle(card);
  if (!toy?.toy || toy.card !== card) return <Missing />;
  const steps = [...(await loadPack(`climb/${card}`)).values()];
  if (number) {
    const step = Number(number);
    return steps[step - 1] ? stepMode(toy, steps, step, services) : <Missing />;
  }
  const { step = 1, isWon = false } = placeOn(services.store, card) ?? {};
  // After the top, it begins again.
  const next = step + Number(isWon);
  return climbLink(card, steps[next - 1] ? next : 1);
};
