import { type Choice, LEVELS, levelsOf, sizesOf, withKnownLevel } from "../../catalog/recipes";
import { text } from "../../text";
import { making } from "../../text/around";
import { Select } from "../../ui/Select";
import styles from "./choice-form.module.css";

export function SizeAndLevel({ choice, choose }: { choice: Choice; choose(choice: Choice): void }) {
  return (
    <>
      {choice.size !== null && (
        <Select
          class={styles.generatedSize}
          label={text.play.size}
          value={choice.size}
          options={sizesOf(choice.generator)}
          show={making.sizes[choice.generator] ?? text.play.sizeOption}
          choose={(size) => choose(withKnownLevel({ ...choice, size }))}
        />
      )}
      <Select
        label={text.maker.level}
        value={choice.level}
        // The puzzle on show may be of a level that is no longer made.
        options={LEVELS.filter(
          (level) => level === choice.level || levelsOf(choice).includes(level),
        )}
        show={(level) => text.gallery.levels[level]}
        choose={(level) => choose({ ...choice, level })}
      />
    </>
  );
}
