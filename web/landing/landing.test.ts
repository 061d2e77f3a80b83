import { expect, test } from "vitest";
import { routeOf } from "../app/routes";
import { TOYS } from "../catalog/catalog";
import { drawings, files, withPreview } from ".";
import { ALL_LANGUAGES } from "./addresses";
import { withColours } from "./drawing";
import { topicsIn } from "./topics";

const SITE = "https://example.org/games/";
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);
const pagesOf = (site: string) =>
  Object.entries(files(site, [])).filter(([path]) => path.endsWith(".html"));

test.each(ALL_LANGUAGES)("in %s, each toy has a topic, and each topic a screen", (language) => {
  const topics = topicsIn(language);
  expect(topics.map(({ name }) => name)).toEqual(expect.arrayContaining(TOYS));
  expect(topics.filter(({ screen }) => !routeOf(screen))).toEqual([]);
});

test("no two pages share a title or a description", () => {
  for (const pattern of [/<title>(.*?)</g, /name="description" content="(.*?)"/g]) {
    const all = pagesOf("").flatMap(([, html]) => found(html, pattern));
    expect(new Set(all).size).toBe(pagesOf("").length);
  }
});

test.each(["", SITE])("with the address '%s', every link leads to a file of the site", (site) => {
  const paths = ["", "icon.svg", ...Object.keys({ ...files(site, []), ...drawings() })];
  const known = new Set(paths.map((path) => SITE + path.replace("index.html", "")));
  for (const [path, html] of pagesOf(site)) {
    const links = found(html, /(?:href|src|og:(?:url|image)" content)="([^"?]*)/g);
    const targets = links.map((link) => new URL(link, SITE + path).href);
    expect(targets.filter((target) => !known.has(target))).toEqual([]);
    expect(found(html, /rel="alternate" hreflang="(.*?)"/g)).toEqual([
      ...ALL_LANGUAGES,
      "x-default",
    ]);
  }
});

test("the sitemap lists the canonical address of every page", () => {
  const pages = [withPreview("</head>", SITE), ...pagesOf(SITE).map(([, html]) => html)];
  const canonical = pages.flatMap((html) => found(html, /rel="canonical" href="(.*?)"/g));
  expect(found(files(SITE, [])["sitemap.xml"], /<loc>(.*?)</g)).toEqual(canonical);
  expect(new Set(canonical).size).toBe(pages.length);
  for (const html of pages) expect(html).toContain(`"og:image" content="${SITE}about/pictures/`);
});

test("what needs an address is left out without one, and robots.txt under a path", () => {
  expect(JSON.stringify(files("", []))).not.toMatch(/canonical|og:image|og:url|sitemap|https?:/);
  expect(files(SITE, [])["robots.txt"]).toBeUndefined();
  expect(files("https://example.org/", [])["robots.txt"]).toContain("example.org/sitemap.xml");
});

test("a picture takes the light theme's colours", () => {
  const theme = "--ink: #111; --ink: #eee;";
  const css = "var(--ink) var(--edge, #0003) var(--edge, var(--ink))";
  expect(withColours(css, theme)).toBe("#111 #0003 #111");
});
