/** The landing pages: plain HTML, for searches and previews. Only the build runs this. */
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { ALL_LANGUAGES, COVER, pagePath, picturePath, STYLE_PATH } from "./addresses";
import { drawing } from "./drawing";
import { Landing } from "./Landing";
import style from "./landing.module.css?inline";
import { Preview } from "./Preview";
import { openingOf, topicsIn } from "./topics";
import { WORDS } from "./words";

type Files = Record<string, string>;

function sitemap(site: string, paths: string[]): string {
  const entries = paths.map((path) => renderToString(h("url", null, h("loc", null, site + path))));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    "</urlset>\n",
  ].join("\n");
}

/** The text files, by their paths. */
export function files(site: string, sheets: string[]): Files {
  const written: Files = { [STYLE_PATH]: style };
  const paths = [""];
  for (const language of ALL_LANGUAGES) {
    const topics = topicsIn(language);
    for (const topic of [undefined, ...topics]) {
      const path = pagePath(language, topic?.name);
      const page = <Landing {...{ site, sheets, language, topics, topic }} />;
      written[`${path}index.html`] = `<!doctype html>${renderToString(page)}`;
      paths.push(path);
    }
  }
  if (!site) return written;
  written["sitemap.xml"] = sitemap(site, paths);
  // Crawlers look for this only at a host's root.
  if (new URL(site).pathname === "/") written["robots.txt"] = `Sitemap: ${site}sitemap.xml\n`;
  return written;
}

/** The SVG of each picture, by the path of its PNG. */
export function drawings(): Files {
  const cover = {
    name: COVER,
    boards: ["regions-9", "soma-cube", "heads-and-tails"].map(openingOf),
  };
  return Object.fromEntries(
    [cover, ...topicsIn("en")].map(({ name, boards }) => [picturePath(name), drawing(boards)]),
  );
}

/** Gives the game's own page its preview, and links that need no JavaScript. */
export function withPreview(html: string, site: string): string {
  const { name, gallery } = WORDS.en.text;
  const words = { title: name, description: gallery.tagline };
  const preview = <Preview site={site} path="" language="en" picture={COVER} {...words} />;
  const links = ALL_LANGUAGES.map((language) => (
    <p key={language} lang={language}>
      <a href={pagePath(language)}>{WORDS[language].landing.contents.title}</a>
    </p>
  ));
  return html
    .replace("</head>", (end) => renderToString(preview) + end)
    .replace("</noscript>", (end) => links.map((link) => renderToString(link)).join("") + end);
}
