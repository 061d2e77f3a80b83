/** Copies a drawing on the page into files that need no style sheet. */
import { svgElement } from "../../ui/svg";
import { plainText } from "./plainText";

const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];

/** A shape with no parent to lean on: its place and its style are its own attributes. */
interface Shape {
  element: SVGElement;
  matrix: DOMMatrix;
}

export interface Tracing {
  width: number;
  height: number;
  background: string;
  shapes: Shape[];
}

/** `svg` must be laid out, and as large as the files are to be. */
export function trace(svg: SVGSVGElement, background: string): Tracing {
  const { x, y, width, height } = svg.getBoundingClientRect();
  const sources = svg.querySelectorAll<SVGGraphicsElement>("path, rect, circle, ellipse, text");
  const shapes = [...sources].map((source) => {
    const element = source.cloneNode(true) as SVGElement;
    const style = getComputedStyle(source);
    const matrix = new DOMMatrix().translate(-x, -y).multiply(source.getScreenCTM() ?? undefined);
    const { a, b, c, d, e, f } = matrix;
    const rounded = [a, b, c, d, e, f].map((value) => Number(value.toFixed(4)));
    element.removeAttribute("class");
    element.setAttribute("transform", `matrix(${rounded.join(" ")})`);
    for (const name of source.localName === "text" ? [...PAINT, ...TYPE] : PAINT) {
      element.setAttribute(name, style.getPropertyValue(name).replace(/(?<=\d)px/g, ""));
    }
    return { element, matrix };
  });
  return { width: Math.round(width), height: Math.round(height), background, shapes };
}

export function svgFile({ width, height, background, shapes }: Tracing, title: string): Blob {
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const root = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}`, ...round });
  root.append(
    svgElement("title", {}, title),
    svgElement("rect", { width, height, fill: background }),
  );
  for (const { element } of shapes) root.append(element);
  const xml = plainText(new XMLSerializer().serializeToString(root));
  return new Blob([xml], { type: "image/svg+xml" });
}

function outlineOf(element: SVGElement): Path2D {
  const size = (name: string) => Number(element.getAttribute(name));
  const path = new Path2D(element.getAttribute("d") ?? "");
  if (element.localName === "rect") {
    path.roundRect(size("x"), size("y"), size("width"), size("height"), size("rx"));
  } else if (element.localName !== "path") {
    const [across, down] = [size("rx") || size("r"), size("ry") || size("r")];
    path.ellipse(size("cx"), size("cy"), across, down, 0, 0, 2 * Math.PI);
  }
  return path;
}

function paint(context: CanvasRenderingContext2D, { element, matrix }: Shape): void {
  const read = (name: string) => element.getAttribute(name) ?? "";
  context.setTransform(matrix);
  context.fillStyle = read("fill");
  context.globalAlpha = Number(read("fill-opacity"));
  if (element.localName === "text") {
    context.font = `${read("font-weight")} ${read("font-size")}px ${read("font-family")}`;
    context.textAlign = read("text-anchor") === "middle" ? "center" : "start";
    context.fillText(element.textContent ?? "", 0, 0);
    return;
  }
  const path = outlineOf(element);
  if (read("fill") !== "none") context.fill(path);
  if (read("stroke") === "none") return;
  context.strokeStyle = read("stroke");
  context.globalAlpha = Number(read("stroke-opacity"));
  context.lineWidth = Number(read("stroke-width"));
  context.setLineDash(read("stroke-dasharray").split(",").map(Number).filter(Number.isFinite));
  context.stroke(path);
}

/** Paints shape by shape: the SVG, loaded as an image, could not use the page's font. */
export async function pngFile({
  width,
  height,
  background,
  shapes,
}: Tracing): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.textBaseline = "middle";
  for (const shape of shapes) paint(context, shape);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
