import { createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sharing } from "../../text/sharing";
import { useSize } from "../../ui/hooks";
import styles from "./booklet.module.css";

/** A whole document, and apart from it the style sheet, which the page's policy allows only so. */
export interface Printable {
  html: string;
  css: string;
}

const PAGE_PIXELS = 794;

export const asOneFile = ({ html, css }: Printable): Blob =>
  new Blob([html.replace("</head>", () => `<style>${css}</style></head>`)], { type: "text/html" });

/** In a shadow root and not in a frame, so that the browser's own Print command prints it too. */
function Pages({ html, css, zoom }: Printable & { zoom?: number }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const [sheet, margins] = [new CSSStyleSheet(), new CSSStyleSheet()];
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(new DOMParser().parseFromString(html, "text/html").documentElement);
    // Rules for the paper itself count only in the document.
    for (const rule of sheet.cssRules)
      if (rule instanceof CSSPageRule) margins.insertRule(rule.cssText, margins.cssRules.length);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, margins];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== margins);
    };
  }, [html, css]);
  return <div ref={host} class={styles.pages} style={{ zoom }} />;
}

/** The preview, and out of sight the copy that takes the screen's place in print. */
export function Paper({ printable }: { printable: Printable }) {
  const frame = useRef<HTMLDivElement>(null);
  const zoom = Math.min(1, useSize(frame).width / PAGE_PIXELS);
  return (
    <div ref={frame} role="img" aria-label={sharing.booklet.preview}>
      <Pages {...printable} zoom={zoom} />
      {createPortal(
        <div class={styles.printed}>
          <Pages {...printable} />
        </div>,
        document.body,
      )}
    </div>
  );
}
