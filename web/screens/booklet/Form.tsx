import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../catalog/recipes";
import { range } from "../../core/lists";
import { titleOfFile } from "../../parts/titles";
import { finished } from "../../storage/drafts";
import type { OwnPuzzle } from "../../storage/ownPuzzles";
import { text } from "../../text";
import { making } from "../../text/around";
import { sharing } from "../../text/sharing";
import { Select } from "../../ui/Select";
import styles from "./booklet.module.css";
import { type Choices, MOST, OWN, wholeUpTo } from "./choices";
import { type Kind, SERIES_KINDS, TOY_KINDS } from "./kinds";

const words = sharing.booklet;

interface Props {
  choices: Choices;
  change(change: Partial<Choices>): void;
}

function Field(props: { label: string; wide?: boolean; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child.
    <label class={props.wide ? `${styles.field} ${styles.wide}` : styles.field}>
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

function Tick(props: { isOn: boolean; set(isOn: boolean): void; children: ComponentChildren }) {
  return (
    <label class={styles.tick}>
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.set(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

const optionOf = ({ id, title }: Kind) => (
  <option key={id} value={id}>
    {title}
  </option>
);

function Range({ choices, change }: Props) {
  // On its way to another number, the box may be empty.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <>
      {(["from", "to"] as const).map((end) => (
        <Field key={end} label={words[end]}>
          <Select
            label={words[end]}
            value={choices[end]}
            options={LEVELS}
            show={(level) => text.gallery.levels[level]}
            choose={(level) => change({ [end]: level })}
          />
        </Field>
      ))}
      <Field label={words.count}>
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={MOST.puzzles}
          value={typed ?? choices.count}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            change({ count: wholeUpTo(MOST.puzzles, value) ?? choices.count });
          }}
          onBlur={() => setTyped(null)}
        />
      </Field>
    </>
  );
}

function Picks({ choices: { picked }, change, owned }: Props & { owned: OwnPuzzle[] }) {
  if (owned.length === 0) return <p class={`aside ${styles.wide}`}>{words.noneOwned}</p>;
  const all = owned.map(({ id }) => id);
  const set = (ids: string[]) => (isOn: boolean) =>
    change({ picked: all.filter((id) => (ids.includes(id) ? isOn : picked.includes(id))) });
  return (
    <fieldset class={`${styles.wide} ${styles.picks}`} aria-label={text.own.title}>
      {all.length > 1 && (
        <Tick isOn={all.every((id) => picked.includes(id))} set={set(all)}>
          <b>{words.all}</b>
        </Tick>
      )}
      {owned.map(({ id, file, changed }) => (
        <Tick key={id} isOn={picked.includes(id)} set={set([id])}>
          {titleOfFile(file)}{" "}
          <small>{finished(file) ? text.own.changed(changed) : text.own.unfinished}</small>
        </Tick>
      ))}
    </fieldset>
  );
}

export function Form(props: Props & { owned: OwnPuzzle[]; usualTitle: string }) {
  const { choices, change } = props;
  return (
    <div class={styles.form}>
      <Field label={making.generator} wide>
        <select
          value={choices.kind}
          onChange={(event) => change({ kind: event.currentTarget.value })}
        >
          {SERIES_KINDS.map(optionOf)}
          <option value={OWN}>{text.own.title}</option>
          <optgroup label={words.toys}>{TOY_KINDS.map(optionOf)}</optgroup>
        </select>
      </Field>
      {choices.kind === OWN ? <Picks {...props} /> : <Range {...props} />}
      <div class={styles.long}>
        <Field label={words.name}>
          <input
            maxLength={MOST.titleLength}
            placeholder={props.usualTitle}
            value={choices.title}
            onInput={(event) => change({ title: event.currentTarget.value })}
          />
        </Field>
      </div>
      <Field label={words.perPage}>
        <Select
          label={words.perPage}
          value={choices.perPage}
          options={range(MOST.perPage).map((index) => index + 1)}
          show={String}
          choose={(perPage) => change({ perPage })}
        />
      </Field>
      <div class={`flow ${styles.wide} ${styles.ticks}`}>
        <Tick isOn={choices.colour} set={(colour) => change({ colour })}>
          {words.colour}
        </Tick>
        <Tick isOn={choices.codes} set={(codes) => change({ codes })}>
          {words.codes}
        </Tick>
      </div>
    </div>
  );
}
