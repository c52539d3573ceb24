// Recipes and model files, in a wasm module of their own that is loaded on first use.
import { Cast } from "./cast.ts";
import { camelCase, MeshwrightError, refuse } from "./errors.ts";
import { compile, once, trapped, type WasmSource } from "./load.ts";
import * as put from "./request.ts";
import type { Bounds } from "./vectors.ts";
import { fullModule, init, wasm } from "./wasm.ts";

/** A recipe's TOML or JSON text, or the object that its JSON would give. */
export type Recipe = string | object;

export interface RecipeOptions {
  /** Every file that the recipe or its models name, by its path from the recipe. Nothing else is read or fetched. */
  files?: Readonly<Record<string, ArrayBufferView | ArrayBuffer | string>> | undefined;
  /** By default, text that starts with `{` or a comment of JSON's is JSON. */
  syntax?: "toml" | "json" | undefined;
}

const FORMATS = ["glb", "gltf", "obj", "ply", "stl"] as const;

export interface BuildOptions extends RecipeOptions {
  /** @default "glb" */
  format?: (typeof FORMATS)[number] | undefined;
  /** Adds `faults` to each report. The search takes longer than building most meshes. */
  findFaults?: boolean | undefined;
}

/** What a model holds, as `meshwright inspect` reports it. */
export interface Report {
  vertices: number;
  triangles: number;
  /** In square metres. */
  area: number;
  bounds: Bounds | null;
  /** The vertex attributes that some mesh has, by their names in glTF. */
  attributes: string[];
  missingAttributes: string[];
  indexBits: number | null;
  meshes: number;
  nodes: number;
  materials: number;
  skins: number;
  morphTargets: number;
  animations: number;
  /** Only with the option `findFaults`. */
  faults?: Record<
    "degenerateTriangles" | "flippedTriangles" | "openEdges" | "nonManifoldEdges" | "miswoundEdges",
    number
  >;
}

export interface BuiltMesh {
  /** Its key in the recipe's `meshes`. */
  name: string;
  /** The model file. */
  bytes: Uint8Array<ArrayBuffer>;
  /** What goes beside it, by file name: vertex textures, or the buffers and images of a format other than GLB. */
  sideFiles: Record<string, Uint8Array<ArrayBuffer>>;
  report: Report;
}

export interface Built {
  /** In the order written. */
  meshes: BuiltMesh[];
  /** What was missing from a model, which meshes came out empty, and what the format could not hold. */
  warnings: string[];
}

interface Mistake {
  message: string;
  help: string | null;
  line: number;
  column: number;
  path: (string | number)[];
}

/** Why a recipe could not be read or built, and where. */
export class RecipeError extends MeshwrightError {
  override name = "RecipeError";
  /** The keys and indices that lead to the key or value at fault, or to the table that lacks one. */
  readonly path: readonly (string | number)[];
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  /** What to write instead, where that is known. */
  readonly help: string | undefined;

  /** @internal */
  constructor({ message, help, line, column, path }: Mistake) {
    // A key that is missing, or whose default is at fault, has no place in the text: only the message names it.
    const [last, key] = [path.at(-1), path.findLast((step) => typeof step === "string")];
    const isVague =
      path.length < 3 || typeof last === "number" || /^(shape|indicator|flag|op)$/.test(`${last}`);
    super(message, { parameter: isVague && message.includes("`") ? undefined : key });
    [this.path, this.line, this.column, this.help] = [path, line, column, help ?? undefined];
  }
}

/** What `wasm/recipes` exports. */
interface Exports {
  memory: WebAssembly.Memory;
  new_job(): number;
  add_input(job: number, length: number): number;
  run(job: number): number;
  drop_job(job: number): void;
}

type Span = [address: number, length: number];

/** Wasm memory never shrinks, so an instance that has grown past this is let go. */
const MOST_BYTES_KEPT = 256 << 20;

const load = once((source = new URL("./recipes.wasm", import.meta.url)) => compile(source));
let idle: Exports | undefined;

/**
 * Loads the recipes' wasm module ahead of its first use.
 *
 * @param source Only if the module is not beside this file, nor placed by a bundler.
 */
export async function initRecipes(source?: WasmSource): Promise<void> {
  await load(source);
}

function bytesOf(file: ArrayBufferView | ArrayBuffer | string, name: string): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return file instanceof ArrayBuffer ? new Uint8Array(file) : refuse(name, "bytes or text", file);
}

/** JSON would turn NaN into null, which leaves a parameter out, and a typed array into a table. */
function jsonValue(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) refuse(key, "a finite number", value);
  return ArrayBuffer.isView(value) ? Array.from(value as Float32Array) : value;
}

function inputsOf(recipe: Recipe, { files = {}, syntax }: RecipeOptions, task: object): Uint8Array[] {
  if (ArrayBuffer.isView(recipe) || recipe instanceof ArrayBuffer || recipe === undefined) {
    refuse("recipe", "text, or an object with `meshes`", recipe);
  }
  if (files instanceof Map) refuse("files", "an object", files);
  const text = typeof recipe === "string" ? recipe.replace(/^\ufeff/, "") : JSON.stringify(recipe, jsonValue);
  const isJson = typeof recipe !== "string" || /^\s*[{/]/.test(text);
  const json = syntax === undefined ? isJson : put.position(syntax, "syntax", ["toml", "json"]) === 1;
  const request = JSON.stringify({ text, json, files: Object.keys(files), task });
  return [bytesOf(request, "recipe"), ...Object.entries(files).map(([name, file]) => bytesOf(file, name))];
}

/** Runs a job, and lets `finish` copy bytes out before it is dropped. */
async function run<Result, T>(
  inputs: Uint8Array[],
  finish: (result: Result, copy: (span: Span) => Uint8Array<ArrayBuffer>) => T,
): Promise<T> {
  const module = await load();
  const exports = idle ?? ((await WebAssembly.instantiate(module)).exports as unknown as Exports);
  const view = ([address, length]: Span) => new Uint8Array(exports.memory.buffer, address >>> 0, length);
  let reply: Uint8Array;
  // An instance that traps is not used again.
  idle = undefined;
  const job = exports.new_job();
  try {
    for (const input of inputs) view([exports.add_input(job, input.length), input.length]).set(input);
    const address = exports.run(job) >>> 0;
    reply = view([...new Uint32Array(exports.memory.buffer, address, 2)] as Span);
  } catch (cause) {
    throw trapped(cause);
  }
  // Only keys match, since a quote within text is escaped.
  const { result, mistake } = JSON.parse(new TextDecoder().decode(reply).replace(/[{,]"\w+":/g, camelCase));
  const finished = mistake ? undefined : finish(result, (span) => view(span).slice());
  exports.drop_job(job);
  if (exports.memory.buffer.byteLength <= MOST_BYTES_KEPT) idle = exports;
  if (mistake) throw new RecipeError(mistake);
  return finished as T;
}

interface Encoded {
  meshes: { name: string; files: [name: string, span: Span][]; report: Report }[];
  warnings: string[];
}

/**
 * Builds every mesh of a recipe into a model file, as the command line would. The recipe's `outputs` are ignored.
 * It reads glTF, OBJ, PLY and STL. A long build blocks its thread, so an editor should call it in a worker.
 */
export async function buildRecipe(recipe: Recipe, options: BuildOptions = {}): Promise<Built> {
  put.checkKeys(options, "options", "BuildOptions", ["files", "syntax", "format", "findFaults"]);
  const { format = "glb", findFaults = false } = options;
  if (typeof findFaults !== "boolean") refuse("findFaults", "true or false", findFaults);
  const build = [FORMATS[put.position(format, "format", FORMATS)], findFaults];
  return run(inputsOf(recipe, options, { build }), ({ meshes, warnings }: Encoded, copy) => ({
    meshes: meshes.map(({ name, files, report }) => {
      const copies = files.map(([path, span]) => [path, copy(span)] as const);
      const [, bytes] = copies.pop() as (typeof copies)[number];
      return { name, bytes, sideFiles: Object.fromEntries(copies), report };
    }),
    warnings,
  }));
}

/** The cast of the recipe's indicator `name`, among its walls: a server decides hits from the picture's recipe. */
export async function recipeCast(recipe: Recipe, name: string, options: RecipeOptions = {}): Promise<Cast> {
  put.checkKeys(options, "options", "RecipeOptions", ["files", "syntax"]);
  if (typeof name !== "string") refuse("name", "text", name);
  await init(fullModule());
  return run(inputsOf(recipe, options, { indicator: name }), (words: number[]) => {
    const cast = new Cast();
    put.begin();
    put.words(words);
    put.call(wasm.cast_among, cast.address);
    return cast;
  });
}
