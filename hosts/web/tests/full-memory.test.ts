import * as mw from "meshwright";
import { expect, test, vi } from "vitest";
import { errorOf } from "./support.ts";

const instantiate = vi.spyOn(WebAssembly, "instantiate");
await mw.init();
const [{ exports }] = (await Promise.all(instantiate.mock.results.map(({ value }) => value))) as [
  WebAssembly.Instance,
];

test("the module works above 2 GB, and on after memory runs out", () => {
  const [cast, ring] = [new mw.Cast({}), mw.shape({ type: "ring" })];
  // Takes all but 64 MB of the 4 GB, without the cost of touching them.
  (exports.memory as WebAssembly.Memory).grow((4032 * 2 ** 20 - mw.memorySize()) / 2 ** 16);
  const grid = (cells: number) => mw.shape({ type: "grid", columns: cells, rows: cells }, { plane: "xz" });
  const stackTop = (exports.__stack_pointer as WebAssembly.Global).value;

  expect(errorOf(() => grid(1400)).message).toContain("more memory");
  expect((exports.__stack_pointer as WebAssembly.Global).value).toBe(stackTop);
  expect(errorOf(() => cast.hitsAll(new Float32Array(2 ** 25))).message).toContain("more memory");

  // This needs the memory that the failed grid had taken.
  const ground = mw.Ground.fromMesh(grid(250));
  expect(cast.drape(ground).bounds?.max[0]).toBeCloseTo(0.5);
  expect(new mw.WavingFlag({ columns: 99, rows: 99 }).pose(1).vertexCount).toBe(10_000);
  expect(mw.shape({ type: "ring" })).toEqual(ring);
});
