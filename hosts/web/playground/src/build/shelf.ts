// The files that a mesh can name: the user's, and the samples. They never leave the browser.

import { SAMPLES } from "../presets/samples.ts";
import { recipeText } from "../recipe/toml.ts";
import { type Table, texts, type Value } from "../recipe/value.ts";
import type { Builder } from "./builder.ts";
import type { Files } from "./job.ts";

export class Shelf {
  /** Each file with those that came with it, as a .gltf comes with its buffer and images. */
  readonly #bundles = new Map<string, Promise<Files>>();
  readonly #given = new Set<string>();
  readonly #builder: Builder;

  constructor(builder: Builder) {
    this.#builder = builder;
  }

  /** Keeps copies, since a browser refuses to read a file again once it has changed on disk. */
  async add(files: readonly File[]): Promise<void> {
    const copy = async (file: File) => [file.name, new Blob([await file.arrayBuffer()])] as const;
    const bundle = Promise.resolve(new Map(await Promise.all(files.map(copy))));
    for (const { name } of files) {
      this.#bundles.set(name, bundle);
      this.#given.add(name);
    }
  }

  isSample(name: Value | undefined): boolean {
    return typeof name === "string" && SAMPLES.has(name) && !this.#given.has(name);
  }

  has(name: string): boolean {
    return this.#bundles.has(name);
  }

  /** Those of the files that `mesh` names which are here. */
  async filesOf(mesh: Table): Promise<Files> {
    const bundles = await Promise.all(texts(mesh).map((name) => this.#bundle(name) ?? []));
    return new Map(bundles.flatMap((bundle) => [...bundle]));
  }

  #bundle(name: string): Promise<Files> | undefined {
    const make = SAMPLES.get(name);
    if (make && !this.#bundles.has(name)) {
      const build = async (mesh: Table) => {
        const job = { recipe: recipeText(name.replace(/\.\w+$/, ""), mesh), files: await this.filesOf(mesh) };
        return (await this.#builder.build(job)).glb;
      };
      this.#bundles.set(
        name,
        Promise.resolve(make(build)).then((part) => new Map([[name, new Blob([part])]])),
      );
    }
    return this.#bundles.get(name);
  }
}
