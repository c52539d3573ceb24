// The text that the playground writes: commands, recipes and links. None of this needs a browser.

import { buildRecipe } from "meshwright/recipes";
import { describe, expect, test } from "vitest";
import { PRESETS, withSource } from "../src/presets/presets.ts";
import { SHIELD } from "../src/presets/samples.ts";
import { commandFor } from "../src/recipe/command.ts";
import { MODES, modeOf, recipeOf, sourcesOf, stemOf } from "../src/recipe/document.ts";
import { fromFragment, toFragment } from "../src/recipe/link.ts";
import { meshOfRecipe } from "../src/recipe/open.ts";
import { formsOf } from "../src/recipe/schema.ts";
import type { Table } from "../src/recipe/value.ts";
import { reachOf } from "../src/ui/slider.ts";
import { digests, type Folder, run } from "./cli.ts";

const RINGS = Buffer.from("[[[0, 0], [2, 0], [0, 1]]]");
const AWKWARD = [
  "-rf",
  'it\'s $(touch x) `touch y` "a" *',
  "日本語 é",
  "a\u001b[201~\nb\u007f",
  "<b>&amp;#=%41+",
];

/** The command and the recipe each give the package's own files, and nothing else. */
async function expectSameFiles(mesh: Table, files: Folder = {}): Promise<number> {
  const [recipe, command] = [recipeOf(mesh), commandFor(mesh)];
  const [built] = (await buildRecipe(recipe, { files })).meshes;
  const expected = digests({
    [`${stemOf(mesh)}.glb`]: built?.bytes ?? new Uint8Array(),
    ...built?.sideFiles,
  });
  const inputs = { ...files, [`${stemOf(mesh)}.toml`]: Buffer.from(recipe) };
  expect(digests(run(command.words.join(" "), inputs))).toEqual(expected);
  return built?.report.triangles ?? 0;
}

describe("the command line makes the same file", () => {
  const forms = MODES.flatMap(sourcesOf).filter((form) => form.name !== undefined);
  test.each(forms)("for $key $name, which shows something as soon as it is chosen", async (form) => {
    const mesh = withSource({ [form.key]: "" }, form);
    expect(commandFor(mesh).recipe).toBeUndefined();
    expect(await expectSameFiles(mesh, { "shield.svg": Buffer.from(SHIELD) })).toBeGreaterThan(0);
  });

  test.each<[string, Table]>([
    [
      "negative numbers and lists",
      {
        shape: "triangle",
        corners: [
          [-1, 0],
          [2, -1e-7],
          [0, 1],
        ],
        pivot: [-0.5, 0],
      },
    ],
    [
      "switches both ways",
      { flag: "wave", pole: true, time: -1, material: { "double-sided": false, color: "rgb(1 2 3)" } },
    ],
    [
      "a transform and an engine",
      { shape: "ring", for: "unity", operations: [{ op: "transform", scale: [-1, 2, 1] }] },
    ],
    [
      "lists of tables",
      { flag: "cloth", time: 0.5, "pin-points": [[0, 1]], colliders: [{ shape: "sphere", at: [1, 0, 0] }] },
    ],
    ["vertex textures", { flag: "wave", bake: "vat", frames: 4 }],
  ])("with flags for %s", async (_, mesh) => {
    expect(commandFor(mesh).recipe).toBeUndefined();
    await expectSameFiles(mesh);
  });

  test.each<[string, Table]>([
    [
      "two operations",
      { shape: "grid", operations: [{ op: "transform" }, { op: "twist", angle: { to: 30 }, frames: 4 }] },
    ],
    ["a moved indicator", { indicator: "disc", operations: [{ op: "transform", translate: [1, 0, 0] }] }],
    ["walls without a file", { indicator: "disc", walls: [{ center: [0, 0.5], radius: 0.1 }] }],
  ])("with a recipe for %s", async (_, mesh) => {
    expect(commandFor(mesh).words).toEqual(["meshwright", "build", `${stemOf(mesh)}.toml`]);
    await expectSameFiles(mesh);
  });

  test.each(AWKWARD)("for a file called %j", async (name) => {
    const mesh = { shape: "polygon", file: `${name}.json` };
    expect(commandFor(mesh).words.join(" ")).not.toMatch(/\p{Cc}/u);
    expect(await expectSameFiles(mesh, { [mesh.file]: RINGS })).toBe(1);
  });
});

test("a key that no form has never becomes a flag", () => {
  expect(commandFor({ shape: "disc", output: "elsewhere.glb" }).words).toEqual([
    "meshwright",
    "build",
    "disc.toml",
  ]);
});

describe("a link", () => {
  test("holds every preset exactly", () => {
    for (const { mesh, show } of PRESETS)
      expect(fromFragment(toFragment({ mesh, show }))).toEqual({ mesh, show });
  });

  test.each([...AWKWARD, "12", "true", "[1]", '"quoted"', ""])("keeps the text %j as text", (model) => {
    const { hash } = new URL(toFragment({ mesh: { model }, show: [] }), "file:///");
    expect(fromFragment(hash)?.mesh).toEqual({ model });
  });

  test.each(["null", "1e999", "[1,null]", "%E0%A4%A", "[".repeat(5000) + "]".repeat(5000)])(
    "with the radius %#, which is no value, is refused by name",
    async (radius) => {
      const mesh = fromFragment(`#shape=disc&radius=${radius}`)?.mesh ?? {};
      await expect(buildRecipe(recipeOf(mesh))).rejects.toMatchObject({ path: ["meshes", "disc", "radius"] });
    },
  );
});

describe("a recipe file", () => {
  test("holds every preset exactly", () => {
    for (const { mesh } of PRESETS) expect(meshOfRecipe(recipeOf(mesh))).toEqual(mesh);
  });

  test("may be written by hand", () => {
    const text =
      'version = 1\r\nfor = "unity"\r\n[meshes.a] # mine\r\nshape = "disc"\r\noperations = ["unweld"]';
    expect(meshOfRecipe(text)).toEqual({ for: "unity", shape: "disc", operations: [{ op: "unweld" }] });
  });

  test.each([
    ['version = 99\n[meshes.a]\nshape = "disc"', /version 1/],
    ['version = 1\n[meshes.a]\nshape = "disc"\n[meshes.b]\nmerge = ["a"]', /this has 2/],
    ["version = 1\n[meshes.a]\nvertices = []", /needs one of shape/],
    ["version = = 1", /TOML/],
  ])("is refused with the cause: %j", (text, cause) => {
    expect(() => meshOfRecipe(text)).toThrow(cause);
  });
});

test("every tab has a preset", () => {
  expect(new Set(PRESETS.map(({ mesh }) => modeOf(mesh)))).toEqual(new Set(MODES));
});

test("every slider holds its default, within the schema's bounds, in a number of steps that a hand can pick", () => {
  for (const { name, kind, default: start } of ["mesh", "operation"]
    .flatMap(formsOf)
    .flatMap((form) => form.parameters)) {
    if (kind.type !== "number" || typeof start !== "number") continue;
    const { min, max, step } = reachOf(kind, "", start);
    expect(kind.min <= min && min <= start && start <= max && max <= kind.max, name).toBe(true);
    expect((max - min) / step, name).toBeLessThanOrEqual(1000);
  }
});
