import { setImmediate } from "node:timers/promises";
import * as mw from "meshwright";
import { into } from "meshwright/three";
import { expect, test } from "vitest";
import { errorOf } from "./support.ts";

await mw.init();

const floor = mw.shape({ type: "grid", width: 30, height: 30, columns: 40, rows: 40 }, { plane: "xz" });

/** One of each kind of object, used once. */
function makeAll(frame: number): { dispose(): void }[] {
  const walls = new mw.Walls(Array.from({ length: 300 }, (_, at) => ({ type: "pillar", center: [at, 2] })));
  const ground = mw.Ground.fromMesh(floor);
  const cast = new mw.Cast(
    { shape: { type: "sector", radius: 1 + (frame % 9), angle: 120 }, yaw: 40 * (frame % 9) },
    walls,
  );
  const [swaying, waving, deformable] = [new mw.SwayingFlag(), new mw.WavingFlag(), new mw.Deformable(floor)];
  const template = mw.ClothTemplate.fromFlag({ columns: 12, rows: 8 });
  const cloth = new mw.ClothInstance(template);
  cast.drape(ground, { border: 0.1 });
  cloth.advance(0.02, { colliders: [{}] });
  deformable.pose([{ type: "twist" }]);
  mw.wireframe(waving.pose(frame));
  errorOf(() => mw.ClothTemplate.fromMesh(floor, []));
  errorOf(() => mw.deform(floor, [{ type: "noise" }], Number.NaN));
  return [walls, ground, cast, swaying, waving, deformable, template, cloth];
}

test("disposing frees everything", () => {
  const frames = (count: number) => {
    for (let frame = 0; frame < count; frame++) for (const object of makeAll(frame)) object.dispose();
  };
  frames(40);
  const warm = mw.memorySize();
  frames(300);
  expect(mw.memorySize()).toBe(warm);
});

test("the garbage collector frees what is not disposed", async () => {
  const frames = async (count: number) => {
    for (let frame = 0; frame < count; frame++) {
      makeAll(frame);
      (globalThis.gc as () => void)();
      await setImmediate();
    }
  };
  await frames(10);
  const warm = mw.memorySize();
  // A frame's objects take over half a megabyte.
  await frames(40);
  expect(mw.memorySize()).toBeLessThan(warm + 2e6);
});

test("an hour's frames leave both heaps as they were", () => {
  const [cast, flag, mesh, target] = [
    new mw.Cast(),
    new mw.WavingFlag({ columns: 8, rows: 4 }),
    new mw.MeshData(),
    into(),
  ];
  const held = () => {
    (globalThis.gc as () => void)();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const frames = (count: number) => {
    for (let frame = 0; frame < count; frame++) {
      cast.update({ shape: { type: "sector", angle: frame % 361 }, yaw: frame }).mesh({}, target);
      flag.pose(frame / 60, {}, mesh);
    }
  };
  frames(2000);
  const [wasm, javascript] = [mw.memorySize(), held()];
  frames(60 * 3600);
  expect(mw.memorySize()).toBe(wasm);
  expect(held()).toBeLessThan(javascript + 1e6);
});

test("arrays outlive the growth of wasm memory", () => {
  const [cast, flag] = [new mw.Cast({}), new mw.WavingFlag()];
  const make = () => ({
    mesh: mw.shape({ type: "ring" }),
    pose: flag.pose(1),
    geometry: mw.shape({ type: "ring" }, {}, into()).getAttribute("position").array,
    others: [cast.samples(9), cast.hitsAll([0, 0, 0, 0]), flag.uniforms(1)],
  });
  const [held, size] = [make(), mw.memorySize()];
  const copy = JSON.stringify(held);
  mw.wireframe(mw.shape({ type: "grid", columns: 700, rows: 700 }));
  expect(mw.memorySize()).toBeGreaterThan(2 * size);
  expect(JSON.stringify(held)).toBe(copy);
  expect(make()).toEqual(held);
});

test("a mesh whose arrays were sent to a worker can be refilled", () => {
  const flag = new mw.WavingFlag();
  for (const sent of ["positions", "indices", "authoredEdges"] as const) {
    const mesh = flag.pose(0);
    structuredClone(mesh, {
      transfer: [mesh[sent].buffer as ArrayBuffer, mesh.uvs[0]?.buffer as ArrayBuffer],
    });
    expect(flag.pose(1, {}, mesh)).toEqual(flag.pose(1));
  }
});
