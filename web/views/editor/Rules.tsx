import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Workbench } from "../../editor/workbench";
import type { Puzzle } from "../../generated/messages";
import { editor } from "../../text/editor";
import { Button } from "../parts/Button";

interface Props<P extends Puzzle> {
  bench: Workbench<P>;
  children: ComponentChildren;
}

/** The foot of every panel. The rules seldom change, so they start folded on a small screen. */
export function Rules<P extends Puzzle>({ bench, children }: Props<P>) {
  const [roomy] = useState(() => matchMedia("(min-width: 62rem)").matches);
  const givens = bench.given.value.length;
  return (
    <>
      {givens > 0 && (
        <div class="row">
          <Button
            label={editor.removeGivens(givens)}
            icon="close"
            run={() => bench.change((draft) => ({ ...draft, given: [] }))}
          />
        </div>
      )}
      <details
        class="rules"
        open={roomy}
        onToggle={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}
      >
        <summary>{editor.rules}</summary>
        <div class="row">
          {children}
          <input
            class="field about"
            aria-label={editor.about}
            placeholder={editor.about}
            maxLength={300}
            value={bench.draft.value.about}
            onInput={({ currentTarget: { value: about } }) =>
              bench.change((draft) => ({ ...draft, about }), "about")
            }
          />
        </div>
      </details>
    </>
  );
}
