import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let the site be served from any folder.
  base: "./",
  worker: { format: "es" },
  // three.js alone is larger than Vite's default.
  build: { chunkSizeWarningLimit: 1200 },
});
