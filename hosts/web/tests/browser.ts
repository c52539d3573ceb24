// Chromium, and Vite's servers for it to visit.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { build, createServer, type InlineConfig, preview } from "vite";

/** The `chromium` on the path, kept off the network. */
export function launchChromium(): Promise<Browser> {
  const places = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = places.find((place) => existsSync(place));
  if (executablePath === undefined) throw new Error("there is no chromium on the path");
  const quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({
    executablePath,
    args: [...quiet, "--disable-gpu", "--disable-sync", "--no-first-run"],
  });
}

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves the page in `root` on a free local port, from Vite's development server or from its build. */
export async function serve(root: string, mode: "dev" | "build"): Promise<Site> {
  const scratch = mkdtempSync(join(tmpdir(), "meshwright-site-"));
  const local = { host: "127.0.0.1", port: 0 };
  const config: InlineConfig = { root, logLevel: "warn", server: local, preview: local };
  config.cacheDir = join(scratch, "node_modules/.vite");
  config.build = { outDir: join(scratch, "dist"), emptyOutDir: true, chunkSizeWarningLimit: 2000 };
  if (mode === "build") await build(config);
  const server = await (mode === "build" ? preview(config) : (await createServer(config)).listen());
  return {
    url: String(server.resolvedUrls?.local[0]),
    close: () => server.close().finally(() => rmSync(scratch, { recursive: true, force: true })),
  };
}
