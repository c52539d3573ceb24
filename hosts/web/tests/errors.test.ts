import * as mw from "meshwright";
import { BufferGeometry, Vector3 } from "three";
import { expect, test } from "vitest";
import { errorOf, untyped } from "./support.ts";

const beforeLoading = [() => mw.shape({ type: "disc" }), () => new mw.Cast(), () => new mw.Walls([])].map(
  errorOf,
);
const badLoads = [
  await mw.init(new URL("./no-such.wasm", import.meta.url)).catch(String),
  await mw.init(new TextEncoder().encode("<!doctype html>")).catch(String),
];
await mw.init();

test("calls before loading, and loads that fail, say so", () => {
  for (const error of beforeLoading) expect(error.message).toContain("await init()");
  expect(badLoads[0]).toMatch(/cannot load .* from file:.*no-such\.wasm/);
  expect(badLoads[1]).toContain("cannot load");
});

const disc = (fields: object, options?: unknown) => () =>
  mw.shape({ type: "disc", ...fields }, untyped(options));
const triangle = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };
const holdsItself = { type: "compound" as const, parts: [] as mw.Part[] };
holdsItself.parts.push({ shape: holdsItself });

const MISTAKES: [parameter: string | undefined, message: string, call: () => unknown][] = [
  ["shape", "await init(fullModule())", () => mw.shape({ type: "stroke" })],
  ["shape", "await init(fullModule())", () => mw.shape({ type: "tube" })],
  ["shape", "await init(fullModule())", () => new mw.Cast({ shape: { type: "outline" } })],
  ["raduis", "did you mean `radius`?", disc({ raduis: 2 })],
  ["inner-radius", "did you mean `innerRadius`?", disc({ type: "ring", "inner-radius": 0.2 })],
  ["segments", "is not a parameter of Disc", disc({ segments: 8 })],
  ["radius", 'must be a number, not the text "2"', disc({ radius: "2" })],
  ["radius", "must be a number, not null", disc({ radius: null })],
  ["radius", "must be a finite number, not NaN", disc({ radius: Number.NaN })],
  ["radius", "must be at least 0, not -1", disc({ radius: -1 })],
  ["innerRadius", "at most the radius", disc({ type: "ring", innerRadius: 2 })],
  ["angle", "must be at most 360, not 720", disc({ type: "sector", angle: 720 })],
  ["type", 'cannot be "dsic": did you mean `disc`?', disc({ type: "dsic" })],
  ["shape", "must be an object with a `type`", () => mw.shape(untyped("disc"))],
  ["shape", "must be an object with a `type`", () => mw.shape(untyped(undefined))],
  ["segments", "must be a whole number", disc({}, { segments: 6.5 })],
  ["segments", "must be a whole number", disc({}, { segments: -1 })],
  ["segments", "must be at most", disc({}, { segments: 4_294_967_295 })],
  ["plane", "choose from xy, xz", disc({}, { plane: "ground" })],
  ["tangents", "must be true or false, not 1", disc({}, { tangents: 1 })],
  ["pivot", "must be a list of 2, not a list of 3", disc({}, { pivot: [0, 0, 0] })],
  ["options", "must be an object", disc({}, 64)],
  ["target", "into(geometry)", () => mw.shape({ type: "disc" }, {}, untyped(new BufferGeometry()))],
  ["parts", "nested too deep", () => mw.shape(holdsItself)],
  [undefined, "more than the limit", disc({ type: "grid", columns: 100_000, rows: 100_000 })],
  ["points", "only x, y", () => new mw.Walls([{ type: "polyline", points: [new Vector3(), new Vector3()] }])],
  ["walls", "must be Walls", () => new mw.Cast({}, untyped([]))],
  [
    "ground",
    "must be a Ground, not an instance of Walls",
    () => new mw.Cast().drape(untyped(new mw.Walls([]))),
  ],
  ["position", "must be a list of 3", () => new mw.Cast().hits([1, 2])],
  ["targets", "4 for each", () => new mw.Cast().hitsAll(new Float32Array(6))],
  ["verdicts", "of 2", () => new mw.Cast().hitsAll(new Float32Array(8), new Uint8Array(3))],
  ["terrain", "faces up", () => mw.Ground.fromMesh(triangle)],
  [undefined, "Ground.fromMesh", () => Reflect.construct(mw.Ground, [triangle])],
  ["mesh", "meshOf(geometry)", () => mw.wireframe(untyped(new BufferGeometry()))],
  ["index", "is not a parameter", () => mw.wireframe(untyped({ ...triangle, index: [0, 1, 2] }))],
  ["indices", "whole number", () => mw.wireframe({ ...triangle, indices: [0, 1, -1] })],
  [undefined, "uses vertex 3", () => mw.wireframe({ ...triangle, indices: [0, 1, 3] })],
  ["normals", "1 entries where 3", () => mw.wireframe({ ...triangle, normals: [0, 0, 1] })],
  ["submeshes", "in order", () => mw.wireframe({ ...triangle, submeshes: [{ start: 3, count: 3 }] })],
  ["time", "must be a number, not undefined", () => new mw.WavingFlag().pose(untyped(undefined))],
  ["pins", "along the top", () => new mw.SwayingFlag({ pins: "left" })],
  ["duration", "more than 0", () => mw.deform(triangle, [{ type: "bend", angle: { duration: 0 } }])],
];

test.each(MISTAKES)("%s: %s", (parameter, message, call) => {
  const before = mw.shape({ type: "ring" });
  const error = errorOf(call);
  expect(error.message).toContain(message);
  expect(error.parameter).toBe(parameter);
  expect(mw.shape({ type: "ring" })).toEqual(before);
});

test("a refused call leaves its target and its cast as they were", () => {
  const [mesh, cast] = [mw.shape({ type: "disc" }), new mw.Cast({})];
  errorOf(() => mw.shape({ type: "sector", angle: -1 }, {}, mesh));
  errorOf(() => cast.update({ yaw: Number.NaN }));
  expect(mesh).toEqual(mw.shape({ type: "disc" }));
  expect(cast.area()).toBeCloseTo(Math.PI);
});

test("a disposed object refuses to be used, and can be disposed again", () => {
  const [walls, cast] = [new mw.Walls([]), new mw.Cast()];
  walls.dispose();
  walls.dispose();
  expect(errorOf(() => cast.update({}, walls)).message).toBe("this Walls has been disposed");
});
