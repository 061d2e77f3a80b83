/** A preview's picture, as an SVG file that needs no browser to paint it. */
import { renderToString } from "preact-render-to-string";
import type { Position } from "../generated/messages";
import { Picture } from "../parts/Picture";
import theme from "../ui/theme.css?inline";

/** The size that previews ask for. */
export const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 48;

const SHEETS = import.meta.glob<string>(["../board/board.css", "../families/**/*.css"], {
  query: "?inline",
  import: "default",
  eager: true,
});

// The painter takes the thinnest weight of a variable font, so letters get a stroke.
const LETTERING = `
  .label { stroke: var(--surface) }
  .label.quiet { stroke: var(--quiet) }
  .label.on-colour { stroke: var(--piece-ink) }
  .on-dark .label.on-colour { fill: #fff; stroke: #fff }`;

/** The painter knows no variables. Each takes its first value in the theme, which is the light one. */
export const withColours = (css: string, from = theme): string =>
  css.replace(
    /var\((--[\w-]+)(?:, ((?:[^()]|\([^()]*\))+))?\)/g,
    (_, name, fallback = "none") =>
      new RegExp(`${name}: ([^;]+);`).exec(from)?.[1] ?? withColours(fallback, from),
  );

export function drawing(boards: Position[]): string {
  const width = (WIDTH - MARGIN) / boards.length - MARGIN;
  const size = `y="${MARGIN}" width="${width}" height="${HEIGHT - 2 * MARGIN}"`;
  const drawn = boards.map((board, at) => {
    const x = MARGIN + at * (width + MARGIN);
    return renderToString(<Picture {...board} solid />)
      .replace("<svg", `<svg x="${x}" ${size}`)
      .replace(/ (class|d)(?=[ >])/g, ""); // XML takes no attribute without a value
  });
  const css = withColours([...Object.values(SHEETS), LETTERING].join("\n"));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <style><![CDATA[${css}]]></style>
    <rect width="100%" height="100%" fill="${withColours("var(--page)")}" />
    ${drawn.join("")}
  </svg>`;
}
