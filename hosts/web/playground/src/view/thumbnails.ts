// The gallery's pictures, made in the browser from the presets themselves, so that none can go stale.

import * as three from "three";
import type { Builder } from "../build/builder.ts";
import type { Shelf } from "../build/shelf.ts";
import { type Document, recipeOf } from "../recipe/document.ts";
import { without } from "../recipe/value.ts";
import { dress } from "./dress.ts";
import { bestDirection, dispose, Studio } from "./studio.ts";

export const THUMBNAIL = { width: 192, height: 144 };

export class Thumbnails {
  readonly #builder: Builder;
  readonly #shelf: Shelf;
  #studio: Studio | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(builder: Builder, shelf: Shelf) {
    this.#builder = builder;
    this.#shelf = shelf;
  }

  /** Paints a document on `canvas` in its turn, unless the canvas has left the page by then. */
  paint(canvas: HTMLCanvasElement, shown: Document): Promise<void> {
    const painted = this.#last.then(() => (canvas.isConnected ? this.#paint(canvas, shown) : undefined));
    this.#last = painted.catch(() => undefined);
    return painted;
  }

  async #paint(canvas: HTMLCanvasElement, { mesh: whole, show }: Document): Promise<void> {
    const mesh = without(whole, ["terrain", "walls"]);
    const { glb } = await this.#builder.build({
      recipe: recipeOf(mesh),
      files: await this.#shelf.filesOf(mesh),
    });
    const model = await dress(glb, { mesh, show: show.filter((overlay) => overlay !== "edges") });
    model.pose(0);

    this.#studio ??= new Studio(Object.assign(document.createElement("canvas"), THUMBNAIL));
    const studio = this.#studio;
    studio.camera.aspect = THUMBNAIL.width / THUMBNAIL.height;
    studio.frame(
      model.bounds,
      "indicator" in mesh ? new three.Vector3(0, 1, 0.01) : bestDirection(model.bounds),
      "indicator" in mesh ? 0.78 : 0.92,
    );
    // The last model stays until now, and with it the compiled shaders.
    const last = studio.scene.getObjectByName("shown")?.removeFromParent();
    studio.scene.add(Object.assign(model.root, { name: "shown" }));
    studio.render(model.bounds.getCenter(new three.Vector3()));
    canvas.getContext("2d")?.drawImage(studio.renderer.domElement, 0, 0);
    if (last) dispose(last);
  }
}
