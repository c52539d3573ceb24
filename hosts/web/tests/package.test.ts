import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { inRepository } from "./support.ts";

const fileOf = (name: string) => readFileSync(createRequire(import.meta.url).resolve(`meshwright/${name}`));

test("the main module is under 250 kB gzipped", () => {
  const size = gzipSync(fileOf("meshwright.wasm"), { level: 9 }).length;
  console.log(
    `meshwright.wasm: ${size} bytes gzipped; recipes.wasm: ${gzipSync(fileOf("recipes.wasm")).length}`,
  );
  expect(size).toBeLessThan(250_000);
});

test("no module imports anything, so none can reach a disk, a clock or the network", () => {
  for (const name of ["meshwright.wasm", "full.wasm", "operations.wasm", "recipes.wasm"]) {
    expect(WebAssembly.Module.imports(new WebAssembly.Module(fileOf(name)))).toEqual([]);
  }
});

test("the package has the library's version", () => {
  const { version } = JSON.parse(fileOf("package.json").toString());
  expect(readFileSync(inRepository("Cargo.toml"), "utf8")).toContain(`\nversion = "${version}"\n`);
});

test("plain Node runs the package without three.js", () => {
  const refuseThree = `export const resolve = (name, context, next) =>
    name.startsWith("three") ? Promise.reject(new Error("three.js was imported")) : next(name, context);`;
  const script = `
    (await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(refuseThree)}`)});
    const { recipeCast } = await import("meshwright/recipes");
    const cast = await recipeCast({ version: 1, meshes: { it: { indicator: "disc" } } }, "it");
    console.log(cast instanceof (await import("meshwright")).Cast, cast.hits([0.5, 0, 0]));`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" } as const;
  expect(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options)).toBe(
    "true true\n",
  );
});

// `cargo xtask test web` puts each example of the manual here.
const examples = new URL("./examples/", import.meta.url);

test.each(readdirSync(examples))("the example %s runs", async (name) => {
  await import(new URL(name, examples).href);
});
