import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Browsers draw in software here, and are slow to start on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    execArgv: ["--expose-gc"],
    // Node itself loads the installed package, as it would for a user.
    server: { deps: { external: [/(node_modules\/meshwright|hosts\/web)\/dist\/.*\.js$/] } },
  },
});
