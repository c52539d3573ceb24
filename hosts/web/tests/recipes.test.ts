import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { validateBytes } from "gltf-validator";
import * as mw from "meshwright";
import { type BuildOptions, type BuiltMesh, buildRecipe, RecipeError, recipeCast } from "meshwright/recipes";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { areaOf, errorOf, inRepository, untyped } from "./support.ts";

const one = (mesh: object) => ({ version: 1, meshes: { it: mesh } });
const build = async (mesh: object, options?: BuildOptions) =>
  (await buildRecipe(one(mesh), options)).meshes[0] as BuiltMesh;
const mistake = (recipe: string | object, options?: BuildOptions) =>
  buildRecipe(recipe, options).then(
    () => expect.unreachable(),
    (error: RecipeError) => error,
  );

const crest = PNG.sync.write(
  Object.assign(new PNG({ width: 2, height: 2 }), { data: Buffer.alloc(16, 200) }),
);

test("a recipe gives the command line's bytes", async () => {
  const text = `version = 1
    meshes.cone = { indicator = "cone", radius = 6, terrain = "jar.obj", border = 0.1, outputs = ["cone.glb"] }
    meshes.flag = { flag = "wave", columns = 6, material = { texture = "crest.png" }, outputs = ["flag.glb"] }
    meshes.jar = { model = "jar.obj", operations = ["wireframe"], outputs = ["jar.glb"] }`;
  const files = {
    "jar.obj": readFileSync(inRepository("examples/jar.obj")),
    "crest.png": crest,
    "all.toml": text,
  };
  const folder = mkdtempSync(join(tmpdir(), "meshwright-recipe-"));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  execFileSync(process.env.MESHWRIGHT_CLI ?? "meshwright", ["build", "all.toml"], {
    cwd: folder,
    stdio: "pipe",
  });
  const { meshes } = await buildRecipe(text, { files });
  expect(meshes.map(({ name }) => name)).toEqual(["cone", "flag", "jar"]);
  for (const { name, bytes } of meshes) {
    expect(Buffer.compare(bytes, readFileSync(join(folder, `${name}.glb`))), name).toBe(0);
    expect((await validateBytes(bytes)).issues.numErrors).toBe(0);
  }
  rmSync(folder, { recursive: true });
});

test("every shape's defaults are the same in both modules", async () => {
  await mw.init(mw.fullModule());
  const listed = errorOf(() => mw.shape(untyped({ type: "?" })));
  const types = String(listed.message.split("choose from ")[1]).split(", ");
  const unbuilt: string[] = [];
  expect(types).toContain("pinwheel");
  for (const type of types) {
    // A recipe has to give the outline of a polygon or the like.
    const report = await build({ shape: type }).then(
      ({ report }) => report,
      () => undefined,
    );
    if (report === undefined) {
      unbuilt.push(type);
      continue;
    }
    const mesh = mw.shape(untyped({ type }));
    expect([mesh.vertexCount, mesh.indices.length / 3], type).toEqual([report.vertices, report.triangles]);
    expect(areaOf(mesh), type).toBeCloseTo(report.area, 4);
  }
  expect(unbuilt).toEqual(["polygon", "compound", "outline"]);
});

test.each(["gltf", "obj", "ply", "stl"] as const)(
  "%s is written and read back, side files and all",
  async (format) => {
    const made = await build(
      { shape: "rectangle", width: 3, material: { texture: "crest.png" } },
      { format, files: { "crest.png": crest } },
    );
    const all = Object.entries({ ...made.sideFiles, [`it.${format}`]: made.bytes });
    const files = Object.fromEntries(all.map(([name, bytes]) => [`models/${name.toUpperCase()}`, bytes]));
    const { meshes, warnings } = await buildRecipe(one({ model: `models\\IT.${format.toUpperCase()}` }), {
      files,
      findFaults: true,
    });
    expect([meshes[0]?.report.area, meshes[0]?.report.faults?.openEdges, warnings]).toEqual([3, 4, []]);
    expect(made.report.faults).toBeUndefined();
  },
);

test("an SVG drawing is read", async () => {
  const files = { "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"><rect width="2" height="3"/></svg>' };
  expect((await build({ shape: "polygon", file: "logo.svg" }, { files })).report.area).toBeCloseTo(6);
});

test("vertex textures come as side files", async () => {
  const { sideFiles } = await build({ flag: "wave", columns: 4, rows: 2, bake: "vat" });
  expect(Object.keys(sideFiles).filter((name) => name.endsWith(".png")).length).toBeGreaterThan(0);
});

test("a mistake says where it is", async () => {
  const error = await mistake('\ufeffversion = 1\r\n[meshes."é"]\r\nshape = "disc"\r\n  raduis = 2');
  expect(error).toBeInstanceOf(RecipeError);
  expect(error).toBeInstanceOf(mw.MeshwrightError);
  const help = "did you mean `radius`?";
  expect(error).toMatchObject({
    line: 4,
    column: 3,
    parameter: "raduis",
    path: ["meshes", "é", "raduis"],
    help,
  });
});

test.each<[object, string, (string | number)[]]>([
  [{ shape: "ring", "inner-radius": 2 }, "inner-radius", ["inner-radius"]],
  [{ shape: "ring", radius: 0.1 }, "inner-radius", ["shape"]],
  [{ shape: "disc", pivot: [0, "top"] }, "pivot", ["pivot", 1]],
  [{ shape: "disc", material: { color: "reddish" } }, "color", ["material", "color"]],
  [
    { shape: "disc", operations: [{ op: "wireframe", "line-width": 9 }] },
    "line-width",
    ["operations", 0, "line-width"],
  ],
  [{ model: "fox.glb" }, "model", ["model"]],
  [{ model: "cut.glb" }, "model", ["model"]],
  [{ vertices: [[0, 0, 0]] }, "triangles", []],
])("%j is blamed on %s", async (mesh, parameter, path) => {
  const error = await mistake(one(mesh), { files: { "cut.glb": "glTF" } });
  expect(error).toMatchObject({ parameter, path: ["meshes", "it", ...path] });
});

test("what JSON would lose is refused, and the disk is never read", async () => {
  expect((await mistake(one({ shape: "disc", segments: Number.NaN }))).parameter).toBe("segments");
  expect((await mistake(one({ model: inRepository("examples/jar.obj") }))).message).toContain(
    "not among the files",
  );
  expect((await mistake(one({ shape: "disc" }), untyped({ file: {} }))).message).toContain("`files`");
});

test("a recipe's indicator decides hits among its walls", async () => {
  const recipe = one({ indicator: "disc", radius: 10, walls: "walls.json" });
  const cast = await recipeCast(recipe, "it", { files: { "walls.json": "[[[-5, -5], [5, -5]]]" } });
  expect([cast.hits([0, 0, -7]), cast.hits([7, 0, -6])]).toEqual([false, true]);
  await expect(recipeCast(recipe, "other")).rejects.toThrow('no mesh is named "other"');
});

test("builds at once do not disturb each other", async () => {
  const built = await Promise.all([1, 2, 3].map((width) => build({ shape: "rectangle", width })));
  expect(built.map(({ report }) => report.area)).toEqual([1, 2, 3]);
});

// The main module has the standard library's small sorts, which order equal keys differently from the usual ones.
test("polygons with many coincident points and edges have the same bits in both modules", async () => {
  await mw.init(mw.fullModule());
  let state = 1;
  const lattice = () => {
    state = (state * 48271) % 2147483647;
    return state % 9;
  };
  for (let size = 6; size < 300; size += 7) {
    const rings = [0, 1].map(() => Array.from({ length: size }, () => [lattice(), lattice()]));
    const glb = Buffer.from((await build({ shape: "polygon", rings })).bytes);
    const { positions, indices } = mw.shape({ type: "polygon", rings });
    expect(glb.includes(Buffer.from(positions.buffer)), `positions of ${size}`).toBe(true);
    expect(glb.includes(Buffer.from(Uint16Array.from(indices).buffer)), `indices of ${size}`).toBe(true);
  }
});
