// Has Vite write the landing pages, and paint their pictures.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { createServer } from "vite";

const read = (name) => readFileSync(createRequire(import.meta.url).resolve(name));

/** The pages use the game's own art and style sheets, so Vite must compile them. It opens no port. */
async function load({ root, css }) {
  const compiler = await createServer({
    root,
    configFile: false,
    logLevel: "warn",
    css: { modules: css.modules },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  return compiler.ssrLoadModule("/landing/index.tsx").finally(() => compiler.close());
}

async function painter() {
  await initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));
  const figtree = read("@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2");
  return (svg) => new Resvg(svg, { font: { fontBuffers: [figtree] } }).render().asPng();
}

/** `site` is the site's address with its last slash, or empty. */
export function landingPages(site) {
  let config;
  let landing;
  return {
    name: "landing-pages",
    apply: "build",
    enforce: "post",
    configResolved(resolved) {
      config = resolved;
    },
    async buildStart() {
      landing = await load(config);
    },
    transformIndexHtml: { order: "post", handler: (html) => landing.withPreview(html, site) },
    async generateBundle(_, bundle) {
      const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
      const sheets = bundle["index.html"].source.match(/assets\/[^"]+\.css/g);
      for (const [path, text] of Object.entries(landing.files(site, sheets))) emit(path, text);
      const paint = await painter();
      for (const [path, svg] of Object.entries(landing.drawings())) emit(path, paint(svg));
    },
  };
}
