import { MeshwrightError } from "./errors.ts";
import { compile, once, trapped, type WasmSource } from "./load.ts";

/** An export that reads a request of `length` words, and gives 0 on an error. */
export type Entry = (exchange: number, length: number, a: number, b: number, c: number) => number;

type EntryName =
  | "shape"
  | "pole"
  | "wireframe"
  | "operate"
  | "tween"
  | "yaw_toward"
  | "clamp_aim"
  | `new_${"walls" | "swaying" | "waving" | "cloth" | "deformable"}`
  | `ground_from_${"mesh" | "heightfield"}`
  | `template_from_${"flag" | "mesh"}`
  | `cast_${"update" | "among" | "draw" | "hits" | "hits_all" | "hits_moving" | "distance" | "nearest_outside" | "samples"}`
  | `cloth_${"move" | "simulate"}`
  | `flag_${"rest" | "bounds"}`
  | `${"flag" | "cloth" | "deformable"}_pose`
  | `${"flag" | "indicator" | "wire"}_uniforms`;

type Dropped = "mesh" | "walls" | "ground" | "cast" | "flag" | "template" | "cloth" | "deformable";

/** What `wasm/exports` defines. */
interface Exports
  extends Record<EntryName, Entry>,
    Record<`drop_${Dropped}`, (address: number) => void>,
    Record<`new_${"exchange" | "mesh" | "cast"}`, () => number>,
    Record<"cast_bounds" | "reserve", (exchange: number, argument: number) => number> {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  describe(exchange: number, mesh: number, vUp: number): number;
  error(exchange: number): number;
  cast_area(cast: number): number;
  determinism_hash(): bigint;
}

export interface Instance {
  wasm: Exports;
  exchange: number;
  scratch: number;
  stackTop: number;
}

// The instance that calls go to: the main module's, but for the moment that an operation takes.
export let wasm: Exports;
export let exchange = 0;
/** The mesh that calls fill when they have none of their own. */
export let scratch = 0;
let stackTop = 0;

export async function instantiate(module: WebAssembly.Module): Promise<Instance> {
  // A plain object, as reading from the instance's own is slower.
  const wasm = { ...(await WebAssembly.instantiate(module)).exports } as unknown as Exports;
  return {
    wasm,
    exchange: wasm.new_exchange(),
    scratch: wasm.new_mesh(),
    stackTop: wasm.__stack_pointer.value,
  };
}

/** Returns the instance that was selected before. */
export function select(instance: Instance): Instance {
  const before = { wasm, exchange, scratch, stackTop };
  ({ wasm, exchange, scratch, stackTop } = instance);
  return before;
}

const load = once(async (source = new URL("./meshwright.wasm", import.meta.url)) => {
  select(await instantiate(await compile(source)));
});

/**
 * Loads the wasm module. Await it once on each thread, before any other call; later calls cost nothing.
 *
 * @param source {@link fullModule}, or a module that is not beside this file, nor placed by a bundler. Only the
 * first call's counts.
 */
export function init(source?: WasmSource): Promise<void> {
  return load(source);
}

/** For {@link init}: a larger and faster module, which also has the shapes that follow a path, such as strokes and tubes. */
export function fullModule(): URL {
  return new URL("./full.wasm", import.meta.url);
}

export function checkLoaded(): void {
  if (exchange === 0) throw new MeshwrightError("Meshwright is not loaded: await init() first");
}

/** Gives the error for a trap, which skips the returns that give the stack back, and may leave a huge mesh half made. */
export function recover(cause: unknown): MeshwrightError {
  wasm.__stack_pointer.value = stackTop;
  wasm.drop_mesh(scratch);
  scratch = wasm.new_mesh();
  return trapped(cause);
}

/**
 * Changes whenever any shape, indicator, hit verdict or motion gives other bits for the same input. A server and
 * its clients can compare it when they connect, whatever language each is in.
 */
export function determinismHash(): bigint {
  checkLoaded();
  return BigInt.asUintN(64, wasm.determinism_hash());
}

/** How many bytes of memory the wasm module has. It grows to the most that was needed at once, and never shrinks. */
export function memorySize(): number {
  checkLoaded();
  return wasm.memory.buffer.byteLength;
}
