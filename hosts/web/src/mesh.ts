import { NO_BYTES, NO_FLOATS, NO_WORDS, type View, type ViewType } from "./reply.ts";
import type { Bounds } from "./vectors.ts";

/** Four joints and their weights for each vertex. */
export interface SkinSet<Floats = Float32Array> {
  readonly joints: Floats;
  readonly weights: Floats;
}

/** What a morph target adds to each vertex: three numbers each, or none at all. */
export interface MorphTarget<Floats = Float32Array> {
  readonly positions: Floats;
  readonly normals: Floats;
  readonly tangents: Floats;
}

/** A run of a mesh's indices that has a material of its own. */
export interface Submesh {
  readonly start: number;
  readonly count: number;
}

/** A triangle mesh as flat arrays. A stream that it lacks is empty. */
export interface MeshView {
  /** x, y and z in metres, with +Y up and forward along −Z. */
  readonly positions: Float32Array;
  /** Three numbers for each vertex. */
  readonly normals: Float32Array;
  /** Four numbers for each vertex, the last being the bitangent's sign. */
  readonly tangents: Float32Array;
  /** Each UV set. As in glTF, 0, 0 is the texture's top left. */
  readonly uvs: readonly Float32Array[];
  /** Each set of linear RGBA colours. */
  readonly colors: readonly Float32Array[];
  readonly skin: readonly SkinSet[];
  readonly morphTargets: readonly MorphTarget[];
  /** Three for each triangle, counter-clockwise from the front. */
  readonly indices: Uint32Array;
  /** For each triangle, bit `i` is set if the edge from corner `i` borders a face rather than cuts one. */
  readonly authoredEdges: Uint8Array;
  /** After a call that renumbers vertices, the old index of each: for carrying along data of your own. */
  readonly sourceVertices: Uint32Array;
  /** At least one, covering the indices in order. */
  readonly submeshes: readonly Submesh[];
  /** The box around the vertices, if there are any. */
  readonly bounds: Bounds | undefined;
  /** One object for all poses of one mesh, which differ only in positions, normals, tangents and morph targets. */
  readonly topology?: object | undefined;
  /** @internal One object for as long as every stream is the same view of wasm memory. */
  readonly views?: object | undefined;
  /** @internal Whether V has been turned to run up. */
  readonly vUp?: boolean;
}

/** What a call can put its mesh into: a {@link MeshData}, `into(geometry)` from `meshwright/three`, or your own. */
export interface MeshTarget<T> {
  /** Copies `mesh`, whose arrays are views of wasm memory that last only until the next call. */
  receive(mesh: MeshView): T;
  /** @internal Whether it turns V to run up, which wasm can then do for it, many times as fast. */
  readonly vUp?: boolean;
}

/** `source`'s values, in `old`'s buffer if they fit. A buffer that has to grow gets room to spare. */
function refilled<T extends View>(source: T, old?: T): T {
  const { length } = source;
  let array = old;
  if (array?.length !== length) {
    const [room, needed] = [old?.buffer.byteLength ?? 0, source.byteLength];
    const buffer = old && room >= needed ? old.buffer : new ArrayBuffer(Math.max(needed, 2 * room));
    array = new (source.constructor as ViewType<T>)(buffer, 0, length);
  }
  if (length > 0) array.set(source);
  return array;
}

/** For a stream that has not changed. It is made again only if its buffer was transferred, which empties it. */
function kept<T extends View>(source: T, old?: T): T {
  return old?.length === source.length ? old : refilled(source, old);
}

/** Makes `list` as long as `sources`, each item from its source and the item that was there. */
function refillList<T>(list: readonly T[], sources: readonly T[], refill: (source: T, old?: T) => T): void {
  const items = list as T[];
  if (items.length > sources.length) items.length = sources.length;
  for (let index = 0; index < sources.length; index++) {
    items[index] = refill(sources[index] as T, items[index]);
  }
}

const refillSkin = (source: SkinSet, old?: SkinSet) => ({
  joints: refilled(source.joints, old?.joints),
  weights: refilled(source.weights, old?.weights),
});

const refillMorph = (source: MorphTarget, old?: MorphTarget) => ({
  positions: refilled(source.positions, old?.positions),
  normals: refilled(source.normals, old?.normals),
  tangents: refilled(source.tangents, old?.tangents),
});

const refillSubmesh = ({ start, count }: Submesh, old?: Submesh) =>
  old?.start === start && old.count === count ? old : { start, count };

/**
 * A mesh in arrays of its own, outside wasm memory: they never go stale, and there is nothing to dispose.
 * Pass it to a call as the target, and its arrays are overwritten, or replaced if their lengths change.
 */
export class MeshData implements MeshView, MeshTarget<MeshData> {
  positions = NO_FLOATS;
  normals = NO_FLOATS;
  tangents = NO_FLOATS;
  readonly uvs: readonly Float32Array[] = [];
  readonly colors: readonly Float32Array[] = [];
  readonly skin: readonly SkinSet[] = [];
  readonly morphTargets: readonly MorphTarget[] = [];
  indices = NO_WORDS;
  authoredEdges = NO_BYTES;
  sourceVertices = NO_WORDS;
  readonly submeshes: readonly Submesh[] = [{ start: 0, count: 0 }];
  bounds: Bounds | undefined;
  #topology: object | undefined;

  get vertexCount(): number {
    return this.positions.length / 3;
  }

  receive(mesh: MeshView): this {
    const still = mesh.topology !== undefined && mesh.topology === this.#topology ? kept : refilled;
    this.#topology = mesh.topology;
    this.positions = refilled(mesh.positions, this.positions);
    this.normals = refilled(mesh.normals, this.normals);
    this.tangents = refilled(mesh.tangents, this.tangents);
    refillList(this.morphTargets, mesh.morphTargets, refillMorph);
    this.#receiveBounds(mesh.bounds);
    refillList(this.uvs, mesh.uvs, still);
    refillList(this.colors, mesh.colors, still);
    refillList(this.skin, mesh.skin, refillSkin);
    this.indices = still(mesh.indices, this.indices);
    this.authoredEdges = still(mesh.authoredEdges, this.authoredEdges);
    this.sourceVertices = refilled(mesh.sourceVertices, this.sourceVertices);
    refillList(this.submeshes, mesh.submeshes, refillSubmesh);
    return this;
  }

  #receiveBounds(bounds: Bounds | undefined): void {
    this.bounds = bounds && (this.bounds ?? { min: [0, 0, 0], max: [0, 0, 0] });
    if (!bounds || !this.bounds) return;
    for (let axis = 0; axis < 3; axis++) {
      this.bounds.min[axis] = bounds.min[axis] as number;
      this.bounds.max[axis] = bounds.max[axis] as number;
    }
  }
}
