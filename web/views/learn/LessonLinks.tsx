import { LESSONS } from "../../learn/lessons";
import { text } from "../../text";
import { lessonLink } from "../route";

/** The gallery's way into the lessons. */
export function LessonLinks() {
  return (
    <section class="lesson-links">
      <h2>
        {text.learn.title} <small>{text.learn.tagline}</small>
      </h2>
      <ol>
        {LESSONS.map((name, index) => (
          <li key={name}>
            <a class="card" href={lessonLink(name)}>
              <b>{index + 1}</b> {text.learn.lessons[name]}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
