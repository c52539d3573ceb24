// Closed forms, through the package's own calls.
import * as mw from "meshwright";
import { Quaternion, Vector2, Vector3 } from "three";
import { expect, test } from "vitest";
import { areaOf } from "./support.ts";

await mw.init();

test("shapes have their counts, areas and bounds", () => {
  const disc = mw.shape({ type: "disc" }, { segments: 100 });
  expect([disc.vertexCount, disc.indices.length, disc.uvs.length]).toEqual([101, 300, 1]);
  expect(areaOf(disc)).toBeCloseTo(50 * Math.sin(Math.PI / 50), 5);
  const floor = mw.shape(
    { type: "rectangle", width: 4, height: 2 },
    { plane: "xz", pivot: new Vector2(0, 0) },
  );
  expect(floor.bounds?.max.map(Math.abs)).toEqual([4, 0, 0]);
  expect(floor.bounds?.min.map(Math.abs)).toEqual([0, 0, 2]);
  const large = mw.shape({ type: "grid", columns: 256, rows: 256 });
  expect(large.indices.reduce((a, b) => Math.max(a, b))).toBe(66_048);
});

test("a refilled mesh equals a new one, as it grows, shrinks and vanishes", () => {
  const mesh = new mw.MeshData();
  for (const angle of [90, 360, 10, 0, 200]) {
    const made = [{ type: "sector", angle }, { tangents: angle > 100 }] as const;
    expect(mw.shape(...made, mesh)).toBe(mesh);
    expect(mesh).toEqual(mw.shape(...made));
    expect(mesh.bounds === undefined).toBe(angle === 0);
  }
});

test("hits follow the true edge", () => {
  const cone = new mw.Cast({ shape: { type: "sector", radius: 10, angle: 90 } });
  const body = new Vector3(6, 0, -5);
  expect(cone.distance(body)).toBeCloseTo(Math.SQRT1_2, 5);
  expect([cone.hits(body, 0.5), cone.hits(body, 0.75)]).toEqual([false, true]);
  const verdicts = new Uint8Array(2);
  expect(cone.hitsAll(Float32Array.of(6, 0, -5, 0.5, 6, 0, -5, 0.75), verdicts)).toBe(verdicts);
  expect([...verdicts]).toEqual([0, 1]);
  expect(cone.hitsAll([])).toHaveLength(0);
  expect(cone.bounds()?.min[1]).toBeCloseTo(-10);
  expect(new mw.Cast().bounds()).toBeUndefined();
});

test("a wall casts its shadow", () => {
  const walls = new mw.Walls([{ type: "polyline", points: [new Vector2(-5, -5), new Vector2(5, -5)] }]);
  const cast = new mw.Cast({ shape: { type: "disc", radius: 10 }, tolerance: 1e-4 }, walls);
  walls.dispose();
  expect(cast.area()).toBeCloseTo(75 * Math.PI + 25, 1);
  expect([cast.hits([0, 0, -7]), cast.hits([7, 0, -6])]).toEqual([false, true]);
  const samples = cast.samples(200, 7);
  expect(samples).toHaveLength(600);
  for (let at = 0; at < 600; at += 3) expect(cast.hits(samples.subarray(at, at + 3))).toBe(true);
});

test("a disc drapes over a ridge", () => {
  const positions = [-4, -3, -4, -4, -3, 4, 0, 1, -4, 0, 1, 4, 4, -3, -4, 4, -3, 4];
  const ridge = mw.Ground.fromMesh({ positions, indices: [0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5] });
  const draped = new mw.Cast({ shape: { type: "disc", radius: 2 }, tolerance: 1e-5 }).drape(ridge);
  expect(areaOf(draped)).toBeCloseTo(4 * Math.PI * Math.SQRT2, 2);
  expect(draped.bounds?.max[1]).toBeCloseTo(1.02);
});

test("aiming turns and clamps", () => {
  expect(mw.yawToward({ at: [1, 0, 1] }, [0, 5, 1])).toBe(90);
  expect(mw.clampAim({ at: [1, 0, 0] }, [11, 2, 0], 1, 4)).toEqual([5, 2, 0]);
});

test("a banner sways by its formula, within its bounds", () => {
  const [banner, mesh] = [new mw.SwayingFlag({ width: 10, height: 10, columns: 1 }), new mw.MeshData()];
  for (const time of [0, 0.5, 1, 2, 3]) {
    const rate = 2.5 - 3.5 * Math.cos((Math.PI * time) / 2);
    expect(banner.pose(time, mesh).positions.at(-6)).toBeCloseTo(Math.sin((rate * Math.PI) / 18), 5);
    expect(mesh.bounds?.max[0]).toBeLessThanOrEqual(banner.bounds().max[0]);
  }
  expect(banner.rest().bounds).toEqual({ min: [0, 0, 0], max: [10, 10, 0] });
  expect(mw.pole({}, { height: 10 }).bounds?.max[1]).toBeGreaterThanOrEqual(10);
});

test("one mesh can take the poses of several flags in turn", () => {
  const flags = [new mw.WavingFlag({ columns: 4, rows: 2 }), new mw.WavingFlag({ columns: 2, rows: 4 })];
  const mesh = new mw.MeshData();
  for (const flag of [...flags, ...flags, ...flags.toReversed()])
    expect(flag.pose(1, {}, mesh)).toEqual(flag.pose(1));
});

test("cloth has one pose at any frame rate, and outlives its template", () => {
  const template = mw.ClothTemplate.fromMesh(mw.shape({ type: "grid", columns: 6, rows: 6 }), [0, 6]);
  const cloths = [30, 60, 240].map((rate) => ({ rate, cloth: new mw.ClothInstance(template) }));
  template.dispose();
  const poses = cloths.map(({ rate, cloth }) => {
    cloth.teleport({ position: new Vector3(5, 0, 0), rotation: new Quaternion() });
    if (rate === 60) cloth.run(2);
    else for (let frame = 0; frame < 2 * rate; frame++) cloth.advance(1 / rate);
    return cloth.pose().positions;
  });
  expect(poses[0]?.some((value, at) => at % 3 === 0 && value > 0.55)).toBe(true);
  expect(poses.slice(1)).toEqual([poses[0], poses[0]]);
});

test("a wireframe carries every stream", () => {
  const numbered = (size: number) => Array.from({ length: 4 * size }, (_, at) => Math.floor(at / size));
  const wired = mw.wireframe(
    {
      positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0],
      indices: [0, 1, 2, 0, 2, 3],
      uvs: [numbered(2)],
      colors: [numbered(4)],
      skin: [{ joints: numbered(4), weights: numbered(4) }],
      morphTargets: [{ positions: numbered(3) }],
      submeshes: [0, 3].map((start) => ({ start, count: 3 })),
    },
    { split: "all" },
  );
  const { uvs, colors, skin, morphTargets, sourceVertices } = wired;
  expect([...sourceVertices]).toEqual([0, 1, 2, 0, 2, 3]);
  for (const stream of [uvs[1], colors[0], skin[0]?.joints, skin[0]?.weights, morphTargets[0]?.positions]) {
    const size = Number(stream?.length) / 6;
    expect(stream?.filter((_, at) => at % size === size - 1)).toEqual(Float32Array.from(sourceVertices));
  }
  expect(wired.submeshes.map(({ start }) => start)).toEqual([0, 3]);
  expect(mw.shape({ type: "disc" }, {}, wired).sourceVertices).toHaveLength(0);
});

test("operations, and their errors, leave the main module's objects alone", async () => {
  const [cast, cube] = [new mw.Cast({}), mw.shape({ type: "box" })];
  await expect(mw.operate(cube, [{ type: "normals", creaseAngle: 999 }])).rejects.toThrow("`creaseAngle`");
  const bare = { positions: cube.positions, indices: cube.indices };
  const smooth = await mw.operate(bare, [{ type: "weld" }, { type: "normals", creaseAngle: 180 }]);
  expect(smooth.vertexCount).toBe(8);
  for (const [vertex, source] of smooth.sourceVertices.entries()) {
    expect(smooth.normals[3 * vertex]).toBeCloseTo(Number(cube.positions[3 * source]) * 2 * 3 ** -0.5);
  }
  expect(cast.hits([0.5, 0, 0])).toBe(true);
  expect(mw.shape({ type: "box" })).toEqual(cube);
});
