import { MeshwrightError, refuse } from "./errors.ts";
import type { MorphTarget, SkinSet, Submesh } from "./mesh.ts";
import * as put from "./request.ts";

type Numbers = ArrayLike<number>;

/** A mesh to read: a `MeshData`, `meshOf(geometry)` from `meshwright/three`, or flat arrays of your own. */
export interface MeshSource {
  readonly positions: Numbers;
  /** Without any, each three vertices are a triangle. */
  readonly indices?: Numbers | undefined;
  readonly normals?: Numbers | undefined;
  readonly tangents?: Numbers | undefined;
  readonly uvs?: readonly Numbers[] | undefined;
  readonly colors?: readonly Numbers[] | undefined;
  readonly skin?: readonly SkinSet<Numbers>[] | undefined;
  readonly morphTargets?: readonly Partial<MorphTarget<Numbers>>[] | undefined;
  readonly authoredEdges?: Numbers | undefined;
  readonly submeshes?: readonly Submesh[] | undefined;
}

const KEYS = [
  "positions",
  "indices",
  "normals",
  "tangents",
  "uvs",
  "colors",
  "skin",
  "morphTargets",
  "authoredEdges",
  "submeshes",
  "sourceVertices",
  "bounds",
];

/** The first triangle of each submesh after the first. */
function breaksOf(submeshes: readonly Submesh[], indexCount: number): number[] {
  const ends = [0, ...submeshes.map(({ start, count }) => start + count)];
  const follows = ({ start }: Submesh, index: number) => start === ends[index] && start % 3 === 0;
  if (submeshes.length > 0 && (!submeshes.every(follows) || ends.at(-1) !== indexCount)) {
    throw new MeshwrightError("`submeshes` must cover the indices in order, in whole triangles");
  }
  return ends.slice(1, -1).map((end) => end / 3);
}

function writeDirections(
  { positions = [], normals = [], tangents = [] }: Partial<MeshSource>,
  size = 3,
): void {
  put.floats(positions, "positions", 3);
  put.floats(normals, "normals", 3);
  put.floats(tangents, "tangents", size);
}

/** Writes what `Request::mesh` reads. */
export function writeMesh(mesh: MeshSource): void {
  if (mesh?.positions === undefined) refuse("mesh", "an object with `positions`, or meshOf(geometry)", mesh);
  put.checkKeys(mesh, "mesh", "a mesh", KEYS);
  writeDirections(mesh, 4);
  put.list(mesh.uvs ?? [], "uvs", (set, name) => put.floats(set, name, 2));
  put.list(mesh.colors ?? [], "colors", (set, name) => put.floats(set, name, 4));
  put.list(mesh.skin ?? [], "skin", ({ joints, weights }) => {
    put.floats(joints, "joints", 4);
    put.floats(weights, "weights", 4);
  });
  put.list(mesh.morphTargets ?? [], "morphTargets", (target) => writeDirections(target));
  const indices = mesh.indices ?? new Uint32Array(mesh.positions.length / 3).map((_, index) => index);
  put.counts(indices, "indices", 3);
  put.counts(mesh.authoredEdges ?? [], "authoredEdges", 1);
  put.counts(breaksOf(mesh.submeshes ?? [], indices.length), "submeshes", 1);
}
