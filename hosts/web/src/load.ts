import { MeshwrightError } from "./errors.ts";

/** A wasm module, its bytes, or where to get them. */
export type WasmSource = URL | string | Response | BufferSource | WebAssembly.Module;

interface NodeProcess {
  getBuiltinModule(name: "node:fs/promises"): { readFile(path: URL): Promise<Uint8Array<ArrayBuffer>> };
}

async function bytesOf(source: URL | string | Response): Promise<BufferSource> {
  if (source instanceof URL && source.protocol === "file:" && "process" in globalThis) {
    // Not an import, which bundlers would try to resolve for the browser.
    const { process } = globalThis as unknown as { process: NodeProcess };
    return process.getBuiltinModule("node:fs/promises").readFile(source);
  }
  const response = source instanceof Response ? source : await fetch(source);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isPlace = source instanceof URL || source instanceof Response || typeof source === "string";
  try {
    return await WebAssembly.compile(isPlace ? await bytesOf(source) : source);
  } catch (cause) {
    const place = isPlace ? ` from ${source instanceof Response ? source.url : source}` : "";
    throw new MeshwrightError(`cannot load Meshwright's wasm module${place}: ${cause}`, { cause });
  }
}

/** Keeps what `load` gives, but not its failure, so that a later call tries again. */
export function once<T>(load: (source?: WasmSource) => Promise<T>): (source?: WasmSource) => Promise<T> {
  let loading: Promise<T> | undefined;
  return (source) => {
    loading ??= load(source).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** The error for a call that wasm gave up on. It cannot say why, but bad input never gets this far. */
export function trapped(cause: unknown): MeshwrightError {
  const message = "the job needs more memory than wasm can have, or has met a bug in Meshwright";
  return new MeshwrightError(message, { cause });
}
