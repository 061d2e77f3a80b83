import { useState } from "preact/hooks";
import { type Choice, usualChoice } from "../../catalog/recipes";
import { ChoiceForm } from "../../modes/endless/ChoiceForm";
import { editLink, PASTE_LINK, recipeLink } from "../../parts/links";
import type { Maker } from "../../solver/maker";
import { home, text } from "../../text";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

let lastChoice = usualChoice("regions", "medium");

/** The ways to a puzzle that doesn't exist yet: draw it, paste it, or have the solver make it. */
export function Making({ maker }: { maker: Maker }) {
  const [isOrdering, setOrdering] = useState(false);
  function start(choice: Choice) {
    lastChoice = choice;
    goTo(recipeLink(maker.next(choice)));
  }
  return (
    <section>
      <h2>{home.make}</h2>
      <div class="toolbar wrapping">
        <a class="button" href={editLink()}>
          <Icon name="plus" /> {text.own.make}
        </a>
        <a class="button" href={PASTE_LINK}>
          <Icon name="copy" /> {text.own.paste}
        </a>
        <Button label={home.order} icon="sliders" run={() => setOrdering(true)} />
      </div>
      {isOrdering && (
        <Dialog title={home.order} onClose={() => setOrdering(false)}>
          <p>{home.orderAbout}</p>
          <ChoiceForm initial={lastChoice} start={start} />
        </Dialog>
      )}
    </section>
  );
}
