// Writing a call's arguments into wasm memory, and making the call. Every value is checked for its type here, and
// for its range in Rust.
import { camelCase, MeshwrightError, refuse, refuseName } from "./errors.ts";
import { trapped } from "./load.ts";
import * as take from "./reply.ts";
import type { Rgba, Vec2 } from "./vectors.ts";
import { checkLoaded, type Entry, exchange, type Instance, recover, select, wasm } from "./wasm.ts";

/** Far beyond what Rust allows: this only stops a list that holds itself. */
const MOST_OPEN_LISTS = 100;
const AXES = ["x", "y", "z", "w"];

// Views of all the memory, and places in it.
export let u32 = take.NO_WORDS;
let f32 = take.NO_FLOATS;
let start = 0;
let at = 0;
let end = 0;
let openLists = 0;

type Writer<T> = (value: T, name: string) => void;

function view(): void {
  checkLoaded();
  u32 = new Uint32Array(wasm.memory.buffer);
  f32 = new Float32Array(u32.buffer);
}

function forgetMemory(): void {
  u32 = take.NO_WORDS;
  start = end = 0;
  take.forgetMemory();
}

/** Sends the calls of `work` to another instance. */
export function within<T>(instance: Instance, work: () => T): T {
  const before = select(instance);
  forgetMemory();
  try {
    return work();
  } finally {
    select(before);
    forgetMemory();
  }
}

export function begin(): void {
  // Growing the memory empties its views.
  if (u32.length === 0) view();
  at = start;
  openLists = 0;
}

function grow(more: number): void {
  const length = at - start;
  const capacity = length + more + 256 + (length >> 1);
  const address = capacity < 2 ** 29 ? wasm.reserve(exchange, capacity) >>> 2 : 0;
  if (address === 0) throw trapped(undefined);
  // `| 0` keeps them small integers to the engine.
  start = address | 0;
  at = (address + length) | 0;
  end = (address + capacity) | 0;
  view();
}

/** Calls `entry` with what was written since `begin`. */
export function call(entry: Entry, a = 0, b = 0, c = 0): number {
  let result: number;
  try {
    result = entry(exchange, at - start, a, b, c);
  } catch (cause) {
    throw recover(cause);
  }
  return result === 0 ? fail() : result;
}

/** `call`, for a private constructor, which plain JavaScript can reach all the same. */
export function construct(entry: Entry, makers: string): number {
  if (typeof entry !== "function") throw new MeshwrightError(`make it with ${makers}`);
  return call(entry);
}

function fail(): never {
  take.open(wasm.error(exchange));
  throw new MeshwrightError(new TextDecoder().decode(take.span(Uint8Array)).replace(/`\w+`/g, camelCase));
}

export function word(value: number): void {
  if (at === end) grow(1);
  u32[at++] = value;
}

export function zeros(count: number): void {
  if (end - at < count) grow(count);
  for (const stop = at + count; at < stop; at++) u32[at] = 0;
}

/** Gives the place of the next `count` words, which a writer may then fill in any way, and must `seek` past. */
export function room(count: number): number {
  if (end - at < count) grow(count);
  return at;
}

export function seek(place: number): void {
  at = place;
}

/** A number that is passed beside the request, at full precision. */
export function number(value: number, name: string): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

export function float(value: number, name: string): void {
  if (at === end) grow(1);
  f32[at++] = number(value, name);
}

export function count(value: number, name: string): void {
  if (typeof value !== "number" || value >>> 0 !== value) {
    refuse(name, "a whole number from 0 to 4294967295", value);
  }
  word(value);
}

export function bool(value: boolean, name: string): void {
  if (typeof value !== "boolean") refuse(name, "true or false", value);
  word(value ? 1 : 0);
}

function refuseChoice(value: unknown, name: string, names: readonly string[]): never {
  if (typeof value !== "string") refuse(name, `one of ${names.join(", ")}`, value);
  refuseName(`\`${name}\` cannot be ${JSON.stringify(value)}`, value, names);
}

/** A loop is compiled into its caller, unlike `Array.prototype.indexOf`. */
function indexOf(names: readonly string[], name: string): number {
  for (let index = 0; index < names.length; index++) if (names[index] === name) return index;
  return -1;
}

export function position(value: string, name: string, names: readonly string[]): number {
  const index = indexOf(names, value);
  return index < 0 ? refuseChoice(value, name, names) : index;
}

export function choice(value: string, name: string, names: readonly string[]): void {
  word(position(value, name, names));
}

export function refuseType(value: unknown, name: string, types: readonly string[]): never {
  if (typeof value !== "object" || value === null || !("type" in value)) {
    refuse(name, `an object with a \`type\`, such as { type: "${types[0]}" }`, value);
  }
  refuseChoice(value.type, "type", types);
}

/** Writes an option's flag, and its padding if it is absent. */
export function present<T>(value: T | null | undefined, padding: number): value is T {
  const isPresent = value !== undefined && value !== null;
  if (isPresent) word(1);
  else zeros(1 + padding);
  return isPresent;
}

/** A misspelt key would otherwise pass for one that was left at its default. */
export function checkKeys(value: object, name: string, kind: string, keys: readonly string[]): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(name, "an object", value);
  for (const key in value) {
    if (indexOf(keys, key) < 0) refuseName(`\`${key}\` is not a parameter of ${kind}`, key, keys);
  }
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function array<T>(value: ArrayLike<T>, name: string, length: number, write: Writer<T>): void {
  if (!isList(value) || value.length !== length) refuse(name, `a list of ${length}`, value);
  for (let index = 0; index < length; index++) write(value[index] as T, name);
}

/** An array, or an object with exactly these axes: dropping the z of a point on the ground would move it. */
export function vector(value: Vec2, name: string, length: number, write: Writer<number>): void {
  if (typeof value !== "object" || value === null || !("x" in value)) {
    array(value, name, length, write);
    return;
  }
  const { x, y, z, w } = value as { x: number; y: number; z?: number; w?: number };
  if ((z !== undefined) !== length > 2 || (w !== undefined) !== length > 3) {
    refuse(name, `a list of ${length}, or an object with only ${AXES.slice(0, length).join(", ")}`, value);
  }
  write(x, name);
  write(y, name);
  if (z !== undefined) write(z, name);
  if (w !== undefined) write(w, name);
}

export function color(value: Rgba, name: string): void {
  const isNamed = typeof value === "object" && value !== null && "r" in value;
  array(isNamed ? [value.r, value.g, value.b, value.a ?? 1] : value, name, 4, float);
}

export function list<T>(value: ArrayLike<T>, name: string, write: Writer<T>): void {
  if (!isList(value)) refuse(name, "a list", value);
  if (++openLists > MOST_OPEN_LISTS) throw new MeshwrightError(`\`${name}\` is nested too deep`);
  word(value.length);
  for (let index = 0; index < value.length; index++) write(value[index] as T, name);
  openLists--;
}

function checkEntries(value: ArrayLike<number>, name: string, size: number): void {
  if (!isList(value) || value.length % size !== 0) {
    refuse(name, size === 1 ? "a list" : `a flat list of numbers, ${size} for each entry`, value);
  }
}

/** Many numbers at once, in entries of `size`. */
export function floats(value: ArrayLike<number>, name: string, size: number): void {
  checkEntries(value, name, size);
  if (ArrayBuffer.isView(value)) {
    word(value.length);
    if (end - at < value.length) grow(value.length);
    f32.set(value, at);
    at += value.length;
  } else {
    list(value, name, float);
  }
}

/** Many whole numbers at once, in entries of `size`. */
export function counts(value: ArrayLike<number>, name: string, size: number): void {
  checkEntries(value, name, size);
  if (value instanceof Uint32Array || value instanceof Uint16Array || value instanceof Uint8Array) {
    word(value.length);
    words(value);
  } else {
    list(value, name, count);
  }
}

/** Words that need no check. */
export function words(value: ArrayLike<number>): void {
  if (end - at < value.length) grow(value.length);
  u32.set(value, at);
  at += value.length;
}
