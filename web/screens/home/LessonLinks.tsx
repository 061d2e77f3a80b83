import { LESSONS } from "../../parts/lessons";
import { guideLink, lessonLink } from "../../parts/links";
import { text } from "../../text";
import { Icon } from "../../ui/Icon";
import styles from "./lesson-links.module.css";

/** The gallery's way into the lessons. */
export function LessonLinks() {
  return (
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
      <a class="button" href={guideLink()}>
        <Icon name="book" /> {text.hints.guide}
      </a>
    </section>
  );
}
