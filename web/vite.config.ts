import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // Data URLs would need an exception in a content security policy.
    assetsInlineLimit: 0,
    // three.js is large, and only cube puzzles load it.
    chunkSizeWarningLimit: 700,
  },
});
