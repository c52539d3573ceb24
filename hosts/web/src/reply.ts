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

export function point(into: Point = [0, 0, 0]): Point {
  const floats = f32;
  const first = at;
  into[0] = floats[first] as number;
  into[1] = floats[first + 1] as number;
  into[2] = floats[first + 2] as number;
  at = first + 3;
  return into;
}

/** Reads a box into `box`, and gives that, unless there is none. */
export function bounds(box: Bounds = { min: [0, 0, 0], max: [0, 0, 0] }): Bounds | undefined {
  const exists = word() !== 0;
  point(box.min);
  point(box.max);
  return exists ? box : undefined;
}

/** Reads a count, and gives `last` if that many words ahead are the same as it, or else a copy of them. */
export function peek(last: Uint32Array): Uint32Array {
  const length = word();
  const words = u32;
  const first = at;
  let same = last.length === length ? 0 : -1;
  while (same >= 0 && same < length && last[same] === words[first + same]) same++;
  return same === length ? last : words.slice(first, first + length);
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
