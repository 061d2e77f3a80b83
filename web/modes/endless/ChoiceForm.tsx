import { useMemo, useState } from "preact/hooks";
import { allPuzzles } from "../../catalog/catalog";
import {
  type Choice,
  makesChallenges,
  SIZED,
  usualChoice,
  withKnownLevel,
} from "../../catalog/recipes";
import { text } from "../../text";
import { making } from "../../text/around";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import styles from "./choice-form.module.css";
import { generatorTitle } from "./recipes";
import { SizeAndLevel } from "./SizeAndLevel";

/** Chooses what to generate. */
export function ChoiceForm({ initial, start }: { initial: Choice; start(choice: Choice): void }) {
  const [choice, setChoice] = useState(withKnownLevel(initial));
  const generators = useMemo(() => {
    const tilings = allPuzzles().filter(makesChallenges);
    const known = [...Object.keys(SIZED), ...tilings.map(({ id }) => id)];
    // Another day's calendar is not in the gallery.
    return [...new Set([...known, initial.generator])];
  }, [initial.generator]);
  return (
    <div class={`flow ${styles.choiceForm}`}>
      <Select
        class={styles.generator}
        label={making.generator}
        value={choice.generator}
        options={generators}
        show={generatorTitle}
        choose={(generator) => setChoice(withKnownLevel(usualChoice(generator, choice.level)))}
      />
      <SizeAndLevel choice={choice} choose={setChoice} />
      <Button label={text.maker.start} icon="dice" look="primary" run={() => start(choice)} />
    </div>
  );
}
