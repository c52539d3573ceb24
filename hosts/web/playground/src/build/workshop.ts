// From a mesh's table to everything that the page shows of it.

import { modeOf, recipeOf } from "../recipe/document.ts";
import { recipeText } from "../recipe/toml.ts";
import { isTableList, type Table, type Value, valueAt, without } from "../recipe/value.ts";
import { Arena } from "../view/arena.ts";
import { Builder } from "./builder.ts";
import { type Built, type Files, messageOf, Problem } from "./job.ts";
import type { Shelf } from "./shelf.ts";

export interface Product extends Built {
  mesh: Table;
  /** The files that it was made from. */
  inputs: Files;
  /** The GLB to draw. */
  preview: ArrayBuffer;
  arena: Arena | undefined;
}

export interface Outcome {
  mesh: Table;
  result: Product | Problem;
}

const FILE_NAME = /\.[a-z]{3,4}$/i;

/** How long a build may run on once nobody wants it. */
const PATIENCE_MS = 1500;

/** The mesh without the keys that suit a file to an engine, where a viewer would show it still or misplaced. */
function viewable(mesh: Table): Table {
  const operations = mesh.operations;
  const own = without(mesh, modeOf(mesh) === "indicator" ? ["for", "space"] : ["bake", "texture-width"]);
  return isTableList(operations) ? { ...own, operations: operations.map(viewable) } : own;
}

/** Makes the newest mesh that was asked for, and skips those that a slider passed on its way. */
export class Workshop {
  readonly #builder = new Builder();
  readonly #shelf: Shelf;
  readonly #report: (outcome: Outcome) => void;
  #wanted: Table | undefined;
  #isWorking = false;
  #impatience: ReturnType<typeof setInterval> | undefined;
  #scenery: { terrain: Blob | undefined; arena: Arena } | undefined;

  constructor(shelf: Shelf, report: (outcome: Outcome) => void) {
    this.#shelf = shelf;
    this.#report = report;
  }

  request(mesh: Table): void {
    this.#wanted = mesh;
    if (this.#isWorking) this.#impatience ??= setInterval(() => this.#builder.abandon(), PATIENCE_MS);
    else void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#wanted) {
      const mesh = this.#wanted;
      this.#wanted = undefined;
      const result = await this.#make(mesh).catch((error: unknown) => this.#explain(error, mesh));
      clearInterval(this.#impatience);
      this.#impatience = undefined;
      if (!(this.#wanted && result instanceof Problem)) this.#report({ mesh, result });
    }
    this.#isWorking = false;
  }

  /** The recipe's own words, but where the cause is the browser's: a format that it lacks, or a link's file. */
  #explain(error: unknown, mesh: Table): Problem {
    if (!(error instanceof Problem)) return new Problem([], messageOf(error));
    const name = valueAt(mesh, error.path);
    if (typeof name !== "string" || !FILE_NAME.test(name)) return error;
    const because = (cause: string) => new Problem(error.path, `${name} ${cause}`);
    if (/\.fbx$/i.test(name)) return because("is FBX, which only the command line reads");
    return this.#shelf.has(name) ? error : because("is not here yet: choose it, or drop it on the page");
  }

  async #make(mesh: Table): Promise<Product> {
    const files = await this.#shelf.filesOf(mesh);
    const arena = modeOf(mesh) === "indicator" ? await this.#arena(mesh.terrain, files) : undefined;
    const [recipe, viewed] = [recipeOf(mesh), recipeOf(viewable(mesh))];
    const built = await this.#builder.build({ recipe, files, targets: arena?.targets });
    const preview = viewed === recipe ? built : await this.#builder.build({ recipe: viewed, files });
    const walls =
      typeof mesh.walls === "string" ? await files.get(mesh.walls)?.text() : JSON.stringify(mesh.walls);
    const warnings = [...built.warnings, ...(arena?.setWalls(walls) ?? [])];
    return { ...built, warnings, mesh, inputs: files, preview: preview.glb, arena };
  }

  async #arena(model: Value | undefined, files: Files): Promise<Arena> {
    const terrain = typeof model === "string" ? files.get(model) : undefined;
    if (this.#scenery && this.#scenery.terrain === terrain) return this.#scenery.arena;
    // A recipe reads every format for the viewer. If it cannot, the indicator's own build says why.
    const job = { recipe: recipeText("terrain", { model: model ?? "" }), files };
    const built = terrain && (await this.#builder.build(job).catch(() => undefined));
    const arena = await Arena.on(built?.glb);
    this.#scenery = terrain && !built ? undefined : { terrain, arena };
    return arena;
  }
}
