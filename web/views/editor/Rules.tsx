import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Workbench } from "../../editor/workbench";
import type { Puzzle } from "../../generated/messages";
import { editor } from "../../text/editor";

interface Props<P extends Puzzle> {
  bench: Workbench<P>;
  children: ComponentChildren;
}

/** What most puzzles leave as it is. It starts folded away, unless the screen has room. */
export function Rules<P extends Puzzle>({ bench, children }: Props<P>) {
  const [roomy] = useState(() => matchMedia("(min-width: 62rem)").matches);
  return (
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
  );
}
