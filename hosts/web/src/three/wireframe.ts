import { BufferAttribute, BufferGeometry, InstancedMesh, type Material, Mesh, SkinnedMesh } from "three";
import { refuse } from "../errors.ts";
import type { Wireframe } from "../generated/parameters.ts";
import { wireframe } from "../meshes.ts";
import { gather } from "./gather.ts";
import { surfaceOf } from "./read.ts";
import type { Attribute } from "./streams.ts";
import { LABEL, WireMaterial } from "./wire-material.ts";

function mapValues<T>(record: object, change: (value: T) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/**
 * A copy of `geometry` that a {@link WireMaterial} can draw, and any other material as before. A few vertices are
 * split, and every attribute, morph target and group is kept.
 */
export function wireframeGeometry(geometry: BufferGeometry, options?: Wireframe): BufferGeometry {
  const { uvs, indices, sourceVertices } = wireframe(surfaceOf(geometry), options);
  const carry = (attribute: Attribute) => gather(attribute, sourceVertices);
  const wired: BufferGeometry = new BufferGeometry();
  wired.attributes = mapValues(geometry.attributes, carry);
  wired.morphAttributes = mapValues<Attribute[]>(geometry.morphAttributes, (targets) => targets.map(carry));
  wired.morphTargetsRelative = geometry.morphTargetsRelative;
  wired.name = geometry.name;
  wired.groups = geometry.groups.map((group) => ({ ...group }));
  wired.setDrawRange(geometry.drawRange.start, geometry.drawRange.count);
  wired.setAttribute(LABEL, new BufferAttribute(uvs[0] ?? new Float32Array(0), 2));
  return wired.setIndex(new BufferAttribute(indices, 1));
}

/** What an object of each kind is posed by. Its wireframe reads these from it, and so follows it. */
const POSE = [
  "morphTargetInfluences",
  "morphTargetDictionary",
  "skeleton",
  "bindMode",
  "bindMatrix",
  "instanceMatrix",
  "morphTexture",
  "count",
];

/**
 * The wires of a `Mesh`, `SkinnedMesh` or `InstancedMesh`, which follow its bones, morphs and instances. Add the
 * result to `mesh`. For wires alone, also set `mesh.material.visible` to false.
 */
export function wireframeOf(mesh: Mesh, options?: Wireframe, material: Material = new WireMaterial()): Mesh {
  if (mesh?.isMesh !== true || "isBatchedMesh" in mesh) {
    refuse("mesh", "a Mesh, SkinnedMesh or InstancedMesh", mesh);
  }
  const geometry = wireframeGeometry(mesh.geometry, options);
  const wires = makeLike(mesh, geometry, material);
  for (const key of POSE.filter((key) => key in mesh)) {
    Object.defineProperty(wires, key, {
      get: () => Reflect.get(mesh, key),
      set: (value: unknown) => Reflect.set(mesh, key, value),
    });
  }
  wires.name = `${mesh.name} wires`.trim();
  wires.frustumCulled = mesh.frustumCulled;
  wires.layers.mask = mesh.layers.mask;
  return wires;
}

function makeLike(mesh: Mesh, geometry: BufferGeometry, material: Material): Mesh {
  if ("isInstancedMesh" in mesh) return new InstancedMesh(geometry, material, 0);
  return new ("isSkinnedMesh" in mesh ? SkinnedMesh : Mesh)(geometry, material);
}
