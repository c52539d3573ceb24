// `meshwright/three`, short of drawing.
import * as mw from "meshwright";
import { groundOf, into, meshOf, operateOn, wireframeGeometry, wireframeOf } from "meshwright/three";
import * as THREE from "three";
import { expect, test } from "vitest";
import { areaOf } from "./support.ts";

await mw.init();

/** Each corner's value of an attribute, in the order of the triangles. */
function corners(
  geometry: THREE.BufferGeometry,
  attribute: THREE.BufferAttribute | THREE.InterleavedBufferAttribute,
) {
  const count = (geometry.index ?? attribute).count;
  return Array.from({ length: count }, (_, at) => {
    const vertex = geometry.index?.getX(at) ?? at;
    return new THREE.Vector4()
      .fromBufferAttribute(attribute as THREE.BufferAttribute, vertex)
      .toArray()
      .slice(0, attribute.itemSize);
  });
}

function areaDrawn(geometry: THREE.BufferGeometry): number {
  const { positions, indices = [] } = meshOf(geometry);
  return areaOf({ positions: Float32Array.from(positions), indices: Uint32Array.from(indices) });
}

test("a grid is three.js's own plane, UVs and all", () => {
  const ours = mw.shape({ type: "grid", width: 4, height: 2, columns: 4, rows: 2 }, {}, into());
  const theirs = new THREE.PlaneGeometry(4, 2, 4, 2);
  for (const name of ["position", "normal", "uv"]) {
    const [a, b] = [ours, theirs].map((geometry) =>
      Array.from(geometry.getAttribute(name).array, (x) => x + 0),
    );
    expect(a).toEqual(b);
  }
  const forGltf = mw.shape({ type: "grid" }, {}, into(undefined, { flipY: false }));
  expect([forGltf.getAttribute("uv").getY(0), ours.getAttribute("uv").getY(0)]).toEqual([0, 1]);
});

test("an update keeps the buffers, and leaves nothing of the last mesh", () => {
  const geometry = mw.shape({ type: "disc", radius: 9 }, { tangents: true }, into());
  const [position, index] = [geometry.getAttribute("position") as THREE.BufferAttribute, geometry.index];
  const [version, mesh] = [position.version, new THREE.Mesh(geometry)];
  const isHit = (x: number, y: number) =>
    new THREE.Raycaster(new THREE.Vector3(x, y, 1), new THREE.Vector3(0, 0, -1)).intersectObject(mesh)
      .length > 0;
  expect(isHit(0.1, -0.9)).toBe(true);

  expect(mw.shape({ type: "sector", radius: 2 }, {}, into(geometry))).toBe(geometry);
  expect(geometry.getAttribute("position")).toBe(position);
  expect(geometry.index).toBe(index);
  expect(position.version).toBeGreaterThan(version);
  expect(Object.keys(geometry.attributes).sort()).toEqual(["normal", "position", "uv"]);
  expect([isHit(0.1, -0.9), isHit(0.1, 0.9)]).toEqual([false, true]);
  const reloaded = new THREE.BufferGeometryLoader().parse(geometry.toJSON());
  for (const copy of [geometry, geometry.clone(), reloaded]) expect(areaDrawn(copy)).toBeCloseTo(Math.PI, 1);
  const box = geometry.boundingBox?.clone();
  geometry.computeBoundingBox();
  expect(box).toEqual(geometry.boundingBox);

  mw.shape({ type: "sector", angle: 0 }, {}, into(geometry));
  expect([index?.count, geometry.getAttribute("uv").count, isHit(0.1, 0.9)]).toEqual([0, 0, false]);
});

const attributeOf = (geometry: THREE.BufferGeometry, name: string) =>
  geometry.getAttribute(name) as THREE.BufferAttribute;

const MEDDLING: Record<string, (geometry: THREE.BufferGeometry) => unknown> = {
  nothing: () => {},
  "its arrays are edited, with no `needsUpdate`": ({ attributes, index }) => {
    for (const attribute of [...Object.values(attributes), index]) attribute?.array.fill(7);
  },
  "an attribute is replaced": (it) => it.setAttribute("normal", attributeOf(it, "normal").clone()),
  "an attribute is deleted": (it) => it.deleteAttribute("uv"),
  "an array is replaced": (it) => Object.assign(attributeOf(it, "uv"), { array: new Float32Array(4) }),
  "a count is changed": (it) => Object.assign(attributeOf(it, "position"), { count: 3 }),
  "its index is replaced": (it) => it.setIndex([0, 1, 2]),
  "a buffer is transferred": (it) =>
    structuredClone(0, { transfer: [attributeOf(it, "normal").array.buffer as ArrayBuffer] }),
  "it takes another mesh of the same counts": (it) =>
    mw.shape({ type: "sector", angle: 300 }, { segments: 16, plane: "xz" }, into(it)),
  "it takes a mesh with V down": (it) =>
    mw.shape({ type: "disc" }, { segments: 16 }, into(it, { flipY: false })),
  "it takes a pose": (it) => new mw.WavingFlag().pose(0, {}, into(it)),
  "another geometry takes a mesh": () => mw.shape({ type: "disc" }, { segments: 16 + 251 }, into()),
  "wasm memory grows": () => new mw.Cast().hitsAll(new Float32Array(mw.memorySize() / 4)),
};

test.each(Object.keys(MEDDLING))("each frame's update is whole, if between two of them %s", (what) => {
  const [geometry, options] = [new THREE.BufferGeometry(), { segments: 16 }];
  for (const radius of [1, 2, 3]) mw.shape({ type: "disc", radius }, options, into(geometry));
  MEDDLING[what]?.(geometry);
  for (const radius of [4, 5]) {
    const versions = () => [attributeOf(geometry, "position").version, geometry.index?.version];
    const before = versions();
    mw.shape({ type: "disc", radius }, options, into(geometry));
    // This turns V in JavaScript, and the call above does in wasm.
    const fresh = into().receive(mw.shape({ type: "disc", radius }, options));
    expect(meshOf(geometry)).toEqual(meshOf(fresh));
    if (radius === 5) expect(versions()).toEqual(before.map((version) => Number(version) + 1));
    fresh.computeBoundingBox();
    expect(geometry.boundingBox).toEqual(fresh.boundingBox);
    expect(geometry.boundingSphere).toEqual(fresh.boundingBox?.getBoundingSphere(new THREE.Sphere()));
  }
});

test("a mesh that fills part of its buffers uploads only that part, on every frame", () => {
  const geometry = mw.shape({ type: "disc" }, { segments: 99 }, into());
  for (const radius of [1, 2, 3]) {
    attributeOf(geometry, "position").clearUpdateRanges();
    mw.shape({ type: "disc", radius }, { segments: 9 }, into(geometry));
    expect(attributeOf(geometry, "position").updateRanges).toEqual([{ start: 0, count: 30 }]);
  }
});

test("a stock geometry can be taken over, and keeps attributes of the user's", () => {
  const geometry = new THREE.BoxGeometry().setAttribute(
    "heat",
    new THREE.BufferAttribute(new Float32Array(999), 1),
  );
  geometry.computeTangents();
  mw.shape({ type: "disc" }, { segments: 300 }, into(geometry));
  expect(Object.keys(geometry.attributes).sort()).toEqual(["heat", "normal", "position", "uv"]);
  expect(geometry.groups).toEqual([{ start: 0, count: 900, materialIndex: 0 }]);
  expect(areaDrawn(geometry)).toBeCloseTo(Math.PI, 3);
});

test("an indicator's border is a group", () => {
  const { groups, index } = new mw.Cast({}).mesh({ border: 0.1 }, into());
  expect(groups.map(({ materialIndex }) => materialIndex)).toEqual([0, 1]);
  expect(Number(groups[1]?.start) + Number(groups[1]?.count)).toBe(index?.count);
});

test("ground is where its objects are: nested, mirrored and instanced", () => {
  const tile = new THREE.PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
  const [mirrored, instanced] = [
    new THREE.Mesh(tile.toNonIndexed()),
    new THREE.InstancedMesh(tile, undefined, 2),
  ];
  mirrored.scale.x = -1;
  instanced.setMatrixAt(0, new THREE.Matrix4().makeTranslation(2, 1, 0));
  instanced.setMatrixAt(1, new THREE.Matrix4().makeTranslation(-2, 2, 0));
  const level = new THREE.Group().add(mirrored, instanced);
  level.position.y = 10;
  const draped = new mw.Cast({ shape: { type: "rectangle", width: 20, height: 1 } }).drape(groundOf(level), {
    lift: 0,
  });
  expect(areaOf(draped)).toBeCloseTo(6);
  expect([draped.bounds?.min[1], draped.bounds?.max[1]]).toEqual([10, 12]);
});

test("a heightfield's anti diagonal is that of PlaneGeometry", () => {
  const plane = new THREE.PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
  plane.getAttribute("position").setY(0, 1);
  const field = { heights: [1, 0, 0, 0], rowLength: 2, origin: [-1, 0, -1], spacing: [2, 2] };
  const grounds = [
    groundOf(new THREE.Mesh(plane)),
    mw.Ground.fromHeightfield({ ...field, diagonal: "anti" }),
  ];
  const cast = new mw.Cast({ shape: { type: "disc", radius: 0.5 }, at: [0.3, 0, 0.2] });
  const [fromMesh = 0, fromField] = grounds.map((ground) => areaOf(cast.drape(ground)));
  expect(fromField).toBeCloseTo(fromMesh, 5);
});

/** Skinned, morphed, in three groups, and with attributes of every kind of storage. */
function richGeometry(): THREE.BufferGeometry {
  const geometry = new THREE.CylinderGeometry(1, 1, 2, 5, 2);
  const count = geometry.getAttribute("position").count;
  const each = (size: number, value: (at: number) => number) =>
    Array.from({ length: size * count }, (_, at) => value(at));
  const shared = new THREE.InterleavedBuffer(Uint8Array.from(each(5, (at) => at % 251)), 5);
  geometry.setAttribute("color", new THREE.InterleavedBufferAttribute(shared, 3, 2, true));
  geometry.setAttribute("heat", new THREE.Float16BufferAttribute(each(1, Number), 1));
  geometry.setAttribute(
    "skinIndex",
    new THREE.Uint16BufferAttribute(
      each(4, (at) => at % 2),
      4,
    ),
  );
  geometry.setAttribute(
    "skinWeight",
    new THREE.Float32BufferAttribute(
      each(4, (at) => (at % 4 < 2 ? 0.5 : 0)),
      4,
    ),
  );
  geometry.morphAttributes.position = [
    geometry
      .getAttribute("position")
      .clone()
      .applyMatrix4(new THREE.Matrix4().makeScale(2, 1, 2)),
  ];
  return geometry;
}

test("a wireframe keeps every corner's attributes, with their types", () => {
  for (const geometry of [richGeometry(), richGeometry().deleteAttribute("heat").toNonIndexed()]) {
    const wired = wireframeGeometry(geometry, { edges: "all" });
    for (const [name, attribute] of Object.entries(geometry.attributes)) {
      expect(corners(wired, wired.getAttribute(name))).toEqual(corners(geometry, attribute));
      expect(wired.getAttribute(name).array.constructor).toBe(attribute.array.constructor);
    }
    const [before, after] = [geometry, wired].map((it) =>
      it.morphAttributes.position?.map((morph) => corners(it, morph)),
    );
    expect(after).toEqual(before);
    expect(wired.groups).toEqual(geometry.groups);
  }
});

test("the wires of a skinned mesh follow its bones and morphs", () => {
  const [mesh, bones] = [new THREE.SkinnedMesh(richGeometry()), [new THREE.Bone(), new THREE.Bone()]];
  mesh.add(...bones).bind(new THREE.Skeleton(bones));
  const wires = wireframeOf(mesh, { split: "all" });
  mesh.add(wires).position.x = 7;
  bones[1]?.position.set(0, 2, 0);
  mesh.morphTargetInfluences = [1];
  mesh.updateMatrixWorld();
  const rest = corners(wires.geometry, wires.geometry.getAttribute("position"));
  for (const [vertex, [x = 0, y = 0, z = 0]] of rest.entries()) {
    const posed = wires.getVertexPosition(vertex, new THREE.Vector3());
    expect(posed.distanceTo(new THREE.Vector3(2 * x, y + 1, 2 * z))).toBeLessThan(1e-5);
  }
});

test("a shape's geometry remembers its faces for a wireframe", () => {
  const made = [{ type: "disc" }, { segments: 12 }] as const;
  const labels = wireframeGeometry(mw.shape(...made, into())).getAttribute("wireLabel").array;
  expect(labels).toEqual(mw.wireframe(mw.shape(...made)).uvs[0]);
  expect(labels).not.toEqual(mw.wireframe({ ...mw.shape(...made), authoredEdges: undefined }).uvs[0]);
});

test("a deformer carries skin, morphs and groups from one geometry to another", () => {
  const source = richGeometry();
  const twisted = mw.deform(meshOf(source), [{ type: "twist" }], 0, into());
  for (const name of ["skinIndex", "skinWeight"]) {
    expect(corners(twisted, twisted.getAttribute(name))).toEqual(corners(source, source.getAttribute(name)));
  }
  expect(twisted.groups).toEqual(source.groups);
  const morphed = new THREE.Mesh(twisted);
  morphed.morphTargetInfluences = [1];
  const { x, z } = morphed.getVertexPosition(0, new THREE.Vector3());
  expect(Math.hypot(x, z)).toBeCloseTo(2, 5);
  expect(twisted.getAttribute("position").getX(0)).not.toBeCloseTo(source.getAttribute("position").getX(0));
});

test("operations run in turn, and keep apart vertices that differ in an attribute of the user's", async () => {
  const plane = () => new THREE.PlaneGeometry().toNonIndexed().deleteAttribute("normal");
  const steps: mw.Operation[] = [
    { type: "weld" },
    { type: "flip" },
    { type: "normals" },
    { type: "tangents" },
  ];
  const welded = await operateOn(plane(), steps);
  expect(welded.getAttribute("position").count).toBe(4);
  expect(welded.getAttribute("normal").getZ(0)).toBe(-1);
  // Seen from behind, the texture is mirrored.
  expect([welded.getAttribute("tangent").getX(0), welded.getAttribute("tangent").getW(0)]).toEqual([1, -1]);

  const marked = plane().setAttribute("half", new THREE.Uint8BufferAttribute([3, 3, 3, 7, 7, 7], 1));
  await operateOn(marked, [{ type: "weld" }, { type: "optimize" }]);
  expect(corners(marked, marked.getAttribute("half")).flat()).toEqual([3, 3, 3, 7, 7, 7]);
  expect(Object.keys(marked.attributes).sort()).toEqual(["half", "position", "uv"]);
});
