import { useState } from "preact/hooks";
import { type Choice, usualChoice } from "../../catalog/recipes";
import { SERIES_NAMES } from "../../families";
import { ChoiceForm } from "../../modes/endless/ChoiceForm";
import { endlessLink, recipeLink } from "../../parts/links";
import type { Services } from "../../parts/services";
import { text } from "../../text";
import { home, seriesWords } from "../../text/around";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Dialog } from "../../ui/Dialog";
import { LinkCard, LinkCards } from "./LinkCard";
import styles from "./more-puzzles.module.css";

let lastChoice = usualChoice("regions", "medium");

/** New puzzles: of a series in one press, at the level last played, or of any kind and size. */
export function Endless({ services: { stock, maker } }: { services: Services }) {
  const [isOrdering, setOrdering] = useState(false);
  function start(choice: Choice) {
    lastChoice = choice;
    goTo(recipeLink(maker.next(choice)));
  }
  return (
    <section class={styles.endless}>
      <h2>
        {home.endless} <small>{home.endlessAbout}</small>
      </h2>
      <LinkCards>
        {SERIES_NAMES.map((series) => (
          <LinkCard
            key={series}
            series={series}
            href={endlessLink({ series })}
            icon="dice"
            title={seriesWords[series].name}
            about={text.gallery.levels[stock.levelOf(series)]}
          />
        ))}
      </LinkCards>
      <Button label={home.order} icon="sliders" run={() => setOrdering(true)} />
      {isOrdering && (
        <Dialog title={home.order} onClose={() => setOrdering(false)}>
          <p>{home.orderAbout}</p>
          <ChoiceForm initial={lastChoice} start={start} />
        </Dialog>
      )}
    </section>
  );
}
