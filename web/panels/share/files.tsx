import { render } from "preact";
import { layoutOf } from "../../families";
import type { Position } from "../../generated/messages";
import { Figure } from "../../parts/Figure";
import styles from "../../parts/share.module.css";
import { type Tracing, trace } from "./tracing";

const PICTURE_PIXELS = 1600;

/** Draws the position out of sight, in the light theme, to trace it. */
export function traceFigure(position: Position): Tracing {
  const { width, height } = layoutOf(position.puzzle).box;
  const scale = PICTURE_PIXELS / Math.max(width, height);
  const easel = document.body.appendChild(document.createElement("div"));
  easel.className = `paper ${styles.easel}`;
  Object.assign(easel.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  try {
    render(<Figure position={position} />, easel);
    return trace(easel.firstChild as SVGSVGElement, getComputedStyle(easel).backgroundColor);
  } finally {
    render(null, easel);
    easel.remove();
  }
}
