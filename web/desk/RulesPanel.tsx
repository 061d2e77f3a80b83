import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { editor } from "../text/editor";
import { Button } from "../ui/Button";
import styles from "./desk.module.css";
import type { Draft } from "./draft";
import type { Edits } from "./edits";

const REMOVE = {
  given: editor.removeGivens,
  moves: editor.removeMoves,
  crosses: editor.removeCrosses,
};

interface Props<D extends Draft> {
  edits: Edits<D>;
  children: ComponentChildren;
}

/** The foot of every panel. The rules seldom change, so they start folded on a small screen. */
export function RulesPanel<D extends Draft>({ edits, children }: Props<D>) {
  const [roomy] = useState(() => matchMedia("(min-width: 62rem)").matches);
  const count = (part: keyof typeof REMOVE) => edits.draft.value[part]?.length ?? 0;
  const placed = (["given", "moves", "crosses"] as const).filter(count);
  return (
    <>
      {placed.length > 0 && (
        <div class={styles.row}>
          {placed.map((each) => (
            <Button
              key={each}
              label={REMOVE[each](count(each))}
              icon="close"
              run={() => edits.change((draft) => ({ ...draft, [each]: [] }))}
            />
          ))}
        </div>
      )}
      <details
        class={styles.rules}
        open={roomy}
        onToggle={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}
      >
        <summary>{editor.rules}</summary>
        <div class={styles.row}>
          {children}
          <input
            class={`${styles.field} ${styles.about}`}
            aria-label={editor.about}
            placeholder={editor.about}
            maxLength={300}
            value={edits.draft.value.about}
            onInput={({ currentTarget: { value: about } }) =>
              edits.change((draft) => ({ ...draft, about }), "about")
            }
          />
        </div>
      </details>
    </>
  );
}
