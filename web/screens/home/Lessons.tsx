import { LESSONS } from "../../parts/lessons";
import { guideLink, LESSONS_LINK, lessonLink } from "../../parts/links";
import { text } from "../../text";
import { home } from "../../text/around";
import { LinkCard, LinkCards } from "./LinkCard";
import styles from "./lesson-links.module.css";
import { Page } from "./Page";

/** What there is to learn: a player's techniques, and the solver's search. */
export function Lessons() {
  return (
    <Page link={LESSONS_LINK} title={home.doors.learn.title}>
      <LinkCards wide>
        <LinkCard href={guideLink()} icon="book" title={text.hints.guide} about={home.guideAbout} />
      </LinkCards>
      <section class={styles.lessonLinks}>
        <h2>
          {text.learn.title} <small>{text.learn.tagline}</small>
        </h2>
        <nav aria-label={text.learn.title}>
          {LESSONS.map((name, index) => (
            <a key={name} class="card" href={lessonLink(name)}>
              <b>{index + 1}</b> {text.learn.lessons[name]}
            </a>
          ))}
        </nav>
      </section>
    </Page>
  );
}
