import type * as P from "./generated/parameters.ts";
import * as W from "./generated/writers.ts";
import { addressOf, Handle } from "./handle.ts";
import type { MeshData, MeshTarget } from "./mesh.ts";
import { Posed } from "./posed.ts";
import * as put from "./request.ts";
import { type MeshSource, writeMesh } from "./source.ts";
import type { Vec3 } from "./vectors.ts";
import { type Entry, wasm } from "./wasm.ts";

/** A mesh prepared as cloth. Its instances share it, and outlive it. */
export class ClothTemplate extends Handle {
  /** Cloth that is a flag, held by the flag's pins. */
  static fromFlag(flag: P.Flag = {}, cloth: P.Cloth = {}): ClothTemplate {
    put.begin();
    W.writeFlag(flag, "flag");
    W.writeCloth(cloth, "cloth");
    return new ClothTemplate(wasm.template_from_flag);
  }

  /** Cloth that is any mesh, held at the vertices `pins`. Vertices at one position move as one. */
  static fromMesh(mesh: MeshSource, pins: ArrayLike<number>, cloth: P.Cloth = {}): ClothTemplate {
    put.begin();
    writeMesh(mesh);
    put.counts(pins, "pins", 1);
    W.writeCloth(cloth, "cloth");
    return new ClothTemplate(wasm.template_from_mesh);
  }

  private constructor(entry: Entry) {
    super(put.construct(entry, "ClothTemplate.fromFlag or ClothTemplate.fromMesh"), wasm.drop_template);
  }
}

/** What acts on cloth, in world space. It may change on every frame. */
export interface Surroundings {
  /** The wind's velocity in metres a second, in place of the cloth's own wind. Gusts are added to it. */
  wind?: Vec3 | undefined;
  /** Solids that the cloth stays out of. */
  colliders?: readonly P.Collider[] | undefined;
}

const SURROUNDINGS = ["wind", "colliders"];

/** One piece of cloth in motion. It starts at rest, anchored at the world's origin. */
export class ClothInstance extends Posed {
  /** Each `variation` meets different gusts. */
  constructor(template: ClothTemplate, variation = 0) {
    put.begin();
    put.count(variation, "variation");
    const address = addressOf(template, "template", ClothTemplate, "a ClothTemplate");
    super(put.call(wasm.new_cloth, address), wasm.drop_cloth);
  }

  /** Has the pins travel to `anchor` over the next steps, so that the cloth trails behind them. */
  moveTo(anchor: P.Anchor): void {
    this.#move(anchor, 0);
  }

  /** Puts the whole cloth at `anchor` at once, with no jolt. */
  teleport(anchor: P.Anchor): void {
    this.#move(anchor, 1);
  }

  #move(anchor: P.Anchor, atOnce: 0 | 1): void {
    put.begin();
    W.writeAnchor(anchor, "anchor");
    put.call(wasm.cloth_move, this.address, atOnce);
  }

  /** Feeds a frame's time. The frame rate does not change the result. Time beyond 0.1 s is dropped. */
  advance(seconds: number, surroundings: Surroundings = {}): void {
    this.#simulate(seconds, surroundings, 1);
  }

  /** Simulates all of `seconds`, as to settle a flag before it is first seen. */
  run(seconds: number, surroundings: Surroundings = {}): void {
    this.#simulate(seconds, surroundings, 0);
  }

  #simulate(seconds: number, surroundings: Surroundings, isFrame: 0 | 1): void {
    put.begin();
    put.checkKeys(surroundings, "surroundings", "Surroundings", SURROUNDINGS);
    const { wind, colliders = [] } = surroundings;
    if (put.present(wind, 3)) put.vector(wind, "wind", 3, put.float);
    put.list(colliders, "colliders", W.writeCollider);
    put.call(wasm.cloth_simulate, this.address, put.number(seconds, "seconds"), isFrame);
  }

  /** The cloth as it is now, in its anchor's space. */
  pose<T = MeshData>(target?: MeshTarget<T>): T {
    put.begin();
    return this.deliver(wasm.cloth_pose, 0, target);
  }
}
