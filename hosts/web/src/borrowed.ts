import { refuse } from "./errors.ts";
import {
  MeshData,
  type MeshTarget,
  type MeshView,
  type MorphTarget,
  type SkinSet,
  type Submesh,
} from "./mesh.ts";
import * as take from "./reply.ts";
import * as put from "./request.ts";
import type { Bounds } from "./vectors.ts";
import { type Entry, exchange, recover, scratch, wasm } from "./wasm.ts";

const floats = () => take.span(Float32Array);

const skinSet = () => ({ joints: floats(), weights: floats() });
const morphTarget = () => ({ positions: floats(), normals: floats(), tangents: floats() });
const submesh = () => ({ start: take.word(), count: take.word() });

function readList<T>(list: T[], length: number, read: () => T): void {
  if (list.length > length) list.length = length;
  for (let index = 0; index < length; index++) list[index] = read();
}

/** A mesh in wasm memory. Its views are kept until a stream moves or changes length: making them costs more than a small mesh. */
export class BorrowedMesh implements MeshView {
  positions = take.NO_FLOATS;
  normals = take.NO_FLOATS;
  tangents = take.NO_FLOATS;
  readonly uvs: Float32Array[] = [];
  readonly colors: Float32Array[] = [];
  readonly skin: SkinSet[] = [];
  readonly morphTargets: MorphTarget[] = [];
  indices = take.NO_WORDS;
  authoredEdges = take.NO_BYTES;
  sourceVertices = take.NO_WORDS;
  readonly submeshes: Submesh[] = [];
  bounds: Bounds | undefined;
  readonly topology: object | undefined;
  vUp = false;
  #views = {};
  /** The number of the layout that the views are of. */
  #layout = 0;

  constructor(topology?: object) {
    this.topology = topology;
  }

  /** A getter, so that a changed copy of this mesh does not pass for it. */
  get views(): object {
    return this.#views;
  }

  /** Reads the rest of what `describe` replied, and hands the mesh to `target`, or else to a new `MeshData`. */
  deliver<T>(target: MeshTarget<T> | undefined): T {
    const layout = take.word();
    this.bounds = take.bounds(this.bounds);
    // Growing the memory empties its views.
    if (layout !== this.#layout || this.positions.length === 0) this.#readStreams();
    this.#layout = layout;
    if (target === undefined) return new MeshData().receive(this) as T;
    if (typeof target?.receive !== "function") refuse("target", "a MeshData, or into(geometry)", target);
    return target.receive(this);
  }

  #readStreams(): void {
    this.#views = {};
    this.positions = floats();
    this.normals = floats();
    this.tangents = floats();
    this.indices = take.span(Uint32Array);
    this.authoredEdges = take.span(Uint8Array);
    this.sourceVertices = take.span(Uint32Array);
    const submeshes = take.word();
    const uvs = take.word();
    const colors = take.word();
    const skin = take.word();
    const morphTargets = take.word();
    take.word(); // Padding.
    readList(this.submeshes, submeshes, submesh);
    readList(this.uvs, uvs, floats);
    readList(this.colors, colors, floats);
    readList(this.skin, skin, skinSet);
    readList(this.morphTargets, morphTargets, morphTarget);
  }
}

/** Has wasm describe the mesh at `address`, and gives its slot: a small number, the same for the same layout. */
export function describe(address: number, vUp = false): number {
  try {
    take.open(wasm.describe(exchange, address, vUp ? 1 : 0));
  } catch (cause) {
    throw recover(cause);
  }
  return take.word();
}

/** Views of the scratch mesh, so that each of a frame's meshes finds its own from the frame before. */
const recent: BorrowedMesh[] = [];

/** Calls an export that fills the scratch mesh, and delivers that. */
export function build<T>(entry: Entry, target: MeshTarget<T> | undefined, a = 0, b = 0): T {
  put.call(entry, scratch, a, b);
  const vUp = target?.vUp === true;
  const slot = describe(scratch, vUp);
  recent[slot] ??= new BorrowedMesh();
  const mesh = recent[slot];
  mesh.vUp = vUp;
  return mesh.deliver(target);
}
