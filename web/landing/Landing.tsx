import { LANGUAGES, type Language } from "../text/language";
import { ALL_LANGUAGES, COVER, pagePath, picturePath, rootFrom, STYLE_PATH } from "./addresses";
import { HEIGHT, WIDTH } from "./drawing";
import styles from "./landing.module.css";
import { Preview } from "./Preview";
import type { Topic } from "./topics";
import { WORDS } from "./words";

const POLICY =
  "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'";

interface Props {
  site: string;
  /** The paths of the game's own style sheets. */
  sheets: string[];
  language: Language;
  topics: Topic[];
  /** Without one, the page lists them all. */
  topic?: Topic;
}

export function Landing({ site, sheets, language, topics, topic }: Props) {
  const { text, landing } = WORDS[language];
  const pathIn = (other: Language) => pagePath(other, topic?.name);
  const root = rootFrom(pathIn(language));
  const game = `${root}?lang=${language}`;
  const { title } = topic ?? landing.contents;
  const description = topic?.paragraphs[0] ?? landing.contents.about;
  const picture = (name: string) => ({
    src: root + picturePath(name),
    width: WIDTH,
    height: HEIGHT,
  });
  const others = topics.filter((other) => other !== topic);
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{topic ? `${title} · ${text.name}` : title}</title>
        <meta name="description" content={description} />
        <Preview
          {...{ site, language, title, description }}
          path={pathIn(language)}
          picture={topic?.name ?? COVER}
        />
        {ALL_LANGUAGES.map((other) => (
          <link
            key={other}
            rel="alternate"
            hreflang={other}
            href={(site || root) + pathIn(other)}
          />
        ))}
        <link rel="alternate" hreflang="x-default" href={(site || root) + pathIn("en")} />
        <link rel="icon" href={`${root}icon.svg`} type="image/svg+xml" />
        {[...sheets, STYLE_PATH].map((sheet) => (
          <link key={sheet} rel="stylesheet" href={root + sheet} />
        ))}
      </head>
      <body class={styles.landing}>
        <header>
          <a class={styles.brand} href={game}>
            <img src={`${root}icon.svg`} alt="" width="28" height="28" />
            {text.name}
          </a>
          <nav aria-label={text.language}>
            {ALL_LANGUAGES.filter((other) => other !== language).map((other) => (
              <a key={other} href={root + pathIn(other)} lang={other} hreflang={other}>
                {LANGUAGES[other]}
              </a>
            ))}
          </nav>
        </header>
        <main>
          {topic ? (
            <>
              <article class={styles.topic}>
                <img {...picture(topic.name)} alt={topic.picture} />
                <div>
                  <h1>{title}</h1>
                  <p class={styles.lead}>{description}</p>
                  <a class="button primary" href={game + topic.screen}>
                    {topic.button}
                  </a>
                  {topic.paragraphs.slice(1).map((paragraph) => (
                    <p key={paragraph}>{paragraph}</p>
                  ))}
                  <p class="aside">{landing.promise}</p>
                </div>
              </article>
              <h2>{landing.more}</h2>
            </>
          ) : (
            <>
              <h1>{title}</h1>
              <p class={styles.lead}>{description}</p>
            </>
          )}
          <ul class={styles.topics}>
            {others.map((other) => (
              <li key={other.name}>
                <a href={root + pagePath(language, other.name)}>
                  <img {...picture(other.name)} alt="" loading="lazy" />
                  {other.title}
                </a>
              </li>
            ))}
          </ul>
        </main>
        <footer class="aside">{landing.noTie}</footer>
      </body>
    </html>
  );
}
