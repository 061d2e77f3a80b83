import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { landingPages } from "./landing/plugin.mjs";
import { receiveShared } from "./storage/shareTarget.ts";

const OUT = "../dist";

const integrityOf = (path: string) =>
  `sha256-${createHash("sha256")
    .update(readFileSync(`${OUT}/${path}`))
    .digest("base64")}`;

const offline = VitePWA({
  injectRegister: false,
  registerType: "prompt",
  includeManifestIcons: false,
  manifest: {
    name: "Promising",
    short_name: "Promising",
    description: "A puzzle game that always knows whether you can still win.",
    theme_color: "#f6f2ea",
    background_color: "#f6f2ea",
    share_target: {
      action: "share",
      method: "POST",
      enctype: "multipart/form-data",
      params: { files: [{ name: "picture", accept: ["image/*"] }] },
    },
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*"],
    // The plugin adds the manifest, and the landing pages always come from the host.
    globIgnores: ["manifest.webmanifest", "about/**", "sitemap.xml", "robots.txt"],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    dontCacheBustURLsMatching: /^(assets\/|pyodide-|py_solver-)/,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    runtimeCaching: [{ method: "POST", urlPattern: /\/share$/, handler: receiveShared }],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    // The page's name holds no fingerprint, and a host in mid-release may still send the old one.
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) =>
          entry.url === "index.html" ? { ...entry, integrity: integrityOf(entry.url) } : entry,
        ),
      }),
    ],
  },
});

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  plugins: [landingPages(process.env.PROMISING_SITE_URL ?? ""), offline],
  css: { modules: { localsConvention: "camelCaseOnly" } },
  worker: { format: "es" },
  test: { isolate: false, setupFiles: "setup.test-helper.ts" },
  build: {
    outDir: OUT,
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // Waiting for a language would otherwise break the first download into twenty files.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] } },
    },
    // Data URLs would need an exception in a content security policy.
    assetsInlineLimit: 0,
  },
});
