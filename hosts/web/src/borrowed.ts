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
import { type Entry, exchange, scratch, wasm } from "./wasm.ts";

const floats = () => take.span(Float32Array);

const skinSet = () => ({ joints: floats(), weights: floats() });
const morphTarget = () => ({ positions: floats(), normals: floats(), tangents: floats() });
const submesh = () => ({ start: take.word(), count: take.word() });

function readList<T>(list: T[], read: () => T): void {
  const length = take.word();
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
  #description = take.NO_WORDS;

  constructor(topology?: object) {
    this.topology = topology;
  }

  /** Hands the mesh at `address` to `target`, or else to a new `MeshData`. */
  deliver<T>(address: number, target: MeshTarget<T> | undefined): T {
    this.#read(address);
    if (target === undefined) return new MeshData().receive(this) as T;
    if (typeof target?.receive !== "function") refuse("target", "a MeshData, or into(geometry)", target);
    return target.receive(this);
  }

  #read(address: number): void {
    take.open(wasm.describe(exchange, address));
    this.bounds = take.bounds(this.bounds);
    const description = take.peek(this.#description);
    // Growing the memory empties its views.
    if (description === this.#description && this.positions.length > 0) return;
    this.#description = description;
    this.positions = floats();
    this.normals = floats();
    this.tangents = floats();
    readList(this.uvs, floats);
    readList(this.colors, floats);
    readList(this.skin, skinSet);
    readList(this.morphTargets, morphTarget);
    this.indices = take.span(Uint32Array);
    this.authoredEdges = take.span(Uint8Array);
    this.sourceVertices = take.span(Uint32Array);
    readList(this.submeshes, submesh);
  }
}

const borrowedScratch = new BorrowedMesh();

/** Calls an export that fills the scratch mesh, and delivers that. */
export function build<T>(entry: Entry, target: MeshTarget<T> | undefined, a = 0, b = 0): T {
  put.call(entry, scratch, a, b);
  return borrowedScratch.deliver(scratch, target);
}
