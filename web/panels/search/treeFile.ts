/** The tree on the screen, as an SVG file that needs nothing of the page. */

import { learn } from "../../text/learn";
import { download } from "../../ui/download";
import { svgElement } from "../../ui/svg";
import styles from "./tree.module.css";

const MARGIN = 12;
// As attributes, since programs for slides ignore much of a style sheet.
const PAINT = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray"];
const STYLES: Record<string, string[]> = {
  text: ["fill", "font-size", "font-weight", "text-anchor"],
  path: [...PAINT, "stroke-linecap", "stroke-linejoin"],
  circle: PAINT,
  rect: PAINT,
};

/** Adds the panel's legend to `picture`, in a row below it. The picture must be in the page. */
function addLegend(picture: SVGGElement, panel: Element | null): void {
  const { x, y, height } = picture.getBBox();
  let left = x;
  for (const item of panel?.querySelectorAll("li") ?? []) {
    const entry = svgElement("g", { class: styles.treeKey }) as SVGGElement;
    const shape = item.querySelector("svg > *")?.cloneNode() as SVGElement | undefined;
    if (shape && item.dataset.look !== "pruned") shape.setAttribute("transform", "scale(0.55)");
    const label = svgElement("text", { x: shape ? 14 : -8, y: 4 }, item.textContent);
    entry.setAttribute("transform", `translate(${left + 10} ${y + height + 28})`);
    entry.append(shape ?? "", label);
    picture.append(entry);
    // With room to spare, for a program that has other fonts.
    left += Math.ceil(entry.getBBox().width * 1.1) + MARGIN;
  }
}

export function downloadTree(drawing: SVGGElement, name: string): void {
  const tree = drawing.cloneNode(true) as SVGGElement;
  tree.removeAttribute("transform");
  for (const unseen of tree.querySelectorAll("[data-unseen]")) unseen.remove();

  // The copy stands in the page for a moment, to take on the light theme's colours.
  const easel = svgElement("svg", { class: `paper ${styles.treeEasel}` }, tree);
  document.body.append(easel);
  addLegend(tree, drawing.closest("section"));
  for (const part of tree.querySelectorAll("*")) {
    const style = getComputedStyle(part);
    for (const name of STYLES[part.tagName] ?? [])
      part.setAttribute(name, style.getPropertyValue(name).replaceAll("px", ""));
  }
  const bounds = tree.getBBox();
  easel.remove();

  const [x, y] = [bounds.x, bounds.y].map((edge) => Math.floor(edge) - MARGIN);
  const [width, height] = [bounds.width, bounds.height].map((side) => Math.ceil(side) + 2 * MARGIN);
  const file = svgElement("svg", {
    viewBox: `${x} ${y} ${width} ${height}`,
    width,
    height,
    "font-family": "Figtree, Helvetica, Arial, sans-serif",
  });
  const title = svgElement("title", {}, learn.tree.title);
  file.append(title, svgElement("rect", { x, y, width, height, fill: "#fff" }), tree);
  const markup = new XMLSerializer().serializeToString(file);
  download(name, new Blob([markup], { type: "image/svg+xml" }));
}
