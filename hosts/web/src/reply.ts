// Reading what a call left in wasm memory.
import type { Bounds, Point } from "./vectors.ts";
import { wasm } from "./wasm.ts";

let u32 = new Uint32Array(0);
let f32 = new Float32Array(0);
let at = 0;

export type View = Float32Array | Uint32Array | Uint8Array;

export interface ViewType<T extends View> {
  new (buffer: ArrayBufferLike, offset: number, length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

export function forgetMemory(): void {
  u32 = new Uint32Array(0);
}

export function open(address: number): void {
  // Growing the memory empties its views.
  if (u32.length === 0) {
    u32 = new Uint32Array(wasm.memory.buffer);
    f32 = new Float32Array(u32.buffer);
  }
  at = address >>> 2;
}

export function word(): number {
  return u32[at++] as number;
}

export function float(): number {
  return f32[at++] as number;
}

export function point(): Point {
  return [float(), float(), float()];
}

/** Reads a box into `box`, and gives that, unless there is none. */
export function bounds(box: Bounds = { min: [0, 0, 0], max: [0, 0, 0] }): Bounds | undefined {
  const { min, max } = box;
  const floats = f32;
  const first = at;
  at = first + 7;
  if (u32[first] === 0) return undefined;
  min[0] = floats[first + 1] as number;
  min[1] = floats[first + 2] as number;
  min[2] = floats[first + 3] as number;
  max[0] = floats[first + 4] as number;
  max[1] = floats[first + 5] as number;
  max[2] = floats[first + 6] as number;
  return box;
}

/** A view of wasm memory, valid until the next call. */
export function span<T extends View>(type: ViewType<T>): T {
  const address = word();
  const length = word() / type.BYTES_PER_ELEMENT;
  return length === 0 ? empty(type) : new type(u32.buffer, address, length);
}

export const NO_FLOATS: Float32Array = new Float32Array(0);
export const NO_WORDS: Uint32Array = new Uint32Array(0);
export const NO_BYTES: Uint8Array = new Uint8Array(0);

function empty<T extends View>(type: unknown): T {
  return (type === Float32Array ? NO_FLOATS : type === Uint32Array ? NO_WORDS : NO_BYTES) as T;
}
