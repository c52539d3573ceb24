// From three.js's geometry and objects to Meshwright's meshes.
import { type BufferGeometry, type InstancedMesh, Matrix4, type Mesh, type Object3D, Vector3 } from "three";
import { MeshwrightError, refuse } from "../errors.ts";
import type { MeshSource } from "../source.ts";
import { Ground } from "../world.ts";
import { authoredEdgesOf, checkGeometry, flipsY } from "./into.ts";
import { type Attribute, colorName, flipV, type UvOptions, uvName } from "./streams.ts";

/** `size` numbers for each vertex, whatever the attribute's type and layout. Missing ones, such as alpha, are 1. */
export function floatsOf(attribute: Attribute | undefined, size: number, first = 0): Float32Array {
  if (attribute === undefined) return new Float32Array(0);
  const { array, count, itemSize } = attribute;
  const isFlat = array instanceof Float32Array && itemSize === size && !("data" in attribute);
  if (isFlat) return array.slice(0, count * size);
  // Only the named getters decode half floats.
  const getters = (["getX", "getY", "getZ", "getW"] as const).slice(0, itemSize);
  const floats = new Float32Array(count * size).fill(1);
  for (let axis = 0; axis < Math.min(size, itemSize - first); axis++) {
    const getter = getters[first + axis];
    for (let vertex = 0; vertex < count; vertex++) {
      floats[vertex * size + axis] = getter
        ? attribute[getter](vertex)
        : attribute.getComponent(vertex, first + axis);
    }
  }
  return floats;
}

/** Positions and triangles alone. */
export function surfaceOf(geometry: BufferGeometry): MeshSource & { indices: ArrayLike<number> } {
  checkGeometry(geometry);
  const { index, attributes } = geometry;
  const positions = floatsOf(attributes.position, 3);
  const indices =
    index?.array.subarray(0, index.count) ?? new Uint32Array(positions.length / 3).map((_, at) => at);
  return { positions, indices, authoredEdges: authoredEdgesOf(geometry) };
}

function setsOf({ attributes }: BufferGeometry, name: (set: number) => string, size: number): Float32Array[] {
  const sets = [];
  while (attributes[name(sets.length)]) sets.push(floatsOf(attributes[name(sets.length)], size));
  return sets;
}

function morphTargetsOf(geometry: BufferGeometry): MeshSource["morphTargets"] {
  const { position = [], normal = [], color } = geometry.morphAttributes;
  if (color) throw new MeshwrightError("`geometry` morphs its colours, which only a wireframe can keep");
  const changes = (morphed: Attribute | undefined, name: string) => {
    const values = floatsOf(morphed, 3);
    if (geometry.morphTargetsRelative) return values;
    const rest = floatsOf(geometry.attributes[name], 3);
    return values.map((value, at) => value - (rest[at] ?? 0));
  };
  return Array.from({ length: Math.max(position.length, normal.length) }, (_, index) => ({
    positions: changes(position[index], "position"),
    normals: changes(normal[index], "normal"),
  }));
}

/** A copy of a geometry's standard attributes, morph targets and groups, for any call that reads a mesh. */
export function meshOf(geometry: BufferGeometry, options?: UvOptions): MeshSource {
  const surface = surfaceOf(geometry);
  const { normal, tangent, skinIndex, skinWeight } = geometry.attributes;
  const uvs = setsOf(geometry, uvName, 2);
  if (flipsY(options)) for (const set of uvs) flipV(set, set.length);
  return {
    ...surface,
    normals: floatsOf(normal, 3),
    tangents: floatsOf(tangent, 4),
    uvs,
    colors: setsOf(geometry, colorName, 4),
    skin: skinIndex ? [{ joints: floatsOf(skinIndex, 4), weights: floatsOf(skinWeight, 4) }] : [],
    morphTargets: morphTargetsOf(geometry),
    submeshes: geometry.groups.map(({ start, count }) => ({
      start,
      count: Math.min(count, surface.indices.length - start),
    })),
  };
}

/** Where each copy of `mesh` is in the world. */
function placesOf(mesh: Mesh | InstancedMesh): Matrix4[] {
  if (!("isInstancedMesh" in mesh)) return [mesh.matrixWorld];
  return Array.from({ length: mesh.count }, (_, index) => {
    const place = new Matrix4();
    mesh.getMatrixAt(index, place);
    return place.premultiply(mesh.matrixWorld);
  });
}

/** Every mesh in or under `objects`, where it is in the world now, as ground to drape indicators on. */
export function groundOf(...objects: Object3D[]): Ground {
  const copies: [ReturnType<typeof surfaceOf>, Matrix4][] = [];
  for (const object of objects) {
    if (object?.isObject3D !== true) refuse("objects", "Object3Ds", object);
    object.updateWorldMatrix(true, true);
    object.traverse((child) => {
      if ("isBatchedMesh" in child) refuse("objects", "free of BatchedMeshes", child);
      if (!("isMesh" in child)) return;
      const surface = surfaceOf((child as Mesh).geometry);
      for (const place of placesOf(child as Mesh)) copies.push([surface, place]);
    });
  }
  const positions = new Float32Array(copies.reduce((sum, [it]) => sum + it.positions.length, 0));
  const indices = new Uint32Array(copies.reduce((sum, [it]) => sum + it.indices.length, 0));
  const point = new Vector3();
  let [positionCount, indexCount] = [0, 0];
  for (const [surface, place] of copies) {
    const [first, last] = [positionCount / 3, surface.indices.length - 1];
    // A mirror turns triangles over, and so does reading them backward.
    const isMirrored = place.determinant() < 0;
    for (let at = 0; at <= last; at++) {
      indices[indexCount++] = first + (surface.indices[isMirrored ? last - at : at] as number);
    }
    for (let at = 0; at < surface.positions.length; at += 3, positionCount += 3) {
      point.fromArray(surface.positions, at).applyMatrix4(place).toArray(positions, positionCount);
    }
  }
  return Ground.fromMesh({ positions, indices });
}
