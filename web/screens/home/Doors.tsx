import { useComputed } from "@preact/signals";
import { LESSONS_LINK, MAKE_LINK, PUZZLES_LINK } from "../../parts/links";
import type { Services } from "../../parts/services";
import { home } from "../../text/around";
import styles from "./home.module.css";
import { LinkCard, LinkCards } from "./LinkCard";
import { forgetPlace } from "./place";

/** One way in to each of the other pages, which opens at its top. */
export function Doors({ services: { own } }: { services: Services }) {
  const owned = useComputed(() => own.all().length).value;
  const { puzzles, learn, make } = home.doors;
  const door = (href: string) => ({ href, onClick: () => forgetPlace(href) });
  return (
    <section class={styles.doors}>
      <LinkCards wide>
        <LinkCard {...puzzles} {...door(PUZZLES_LINK)} icon="solutions" />
        <LinkCard {...learn} {...door(LESSONS_LINK)} icon="book" />
        <LinkCard
          {...door(MAKE_LINK)}
          title={make.title}
          about={owned > 0 ? home.owned(owned) : make.about}
          icon="pencil"
        />
      </LinkCards>
    </section>
  );
}
