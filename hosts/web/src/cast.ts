import { build } from "./borrowed.ts";
import { refuse } from "./errors.ts";
import type { Indicator, IndicatorShading, Look } from "./generated/parameters.ts";
import { writeIndicator, writeIndicatorShading, writeLook } from "./generated/writers.ts";
import { addressOf, Handle } from "./handle.ts";
import type { MeshData, MeshTarget } from "./mesh.ts";
import * as take from "./reply.ts";
import * as put from "./request.ts";
import type { Bounds, Point, Vec3 } from "./vectors.ts";
import { checkLoaded, exchange, wasm } from "./wasm.ts";
import { Ground, Walls } from "./world.ts";

const MOST_SAMPLES = 1 << 24;

export interface ShadedLook extends Look {
  /** Adds the vertex channels that a material with this shading reads. */
  shading?: IndicatorShading;
}

function writePoint(point: Vec3, name: string): void {
  put.vector(point, name, 3, put.float);
}

/**
 * An indicator at one moment, cut by walls, to query and to draw. What is drawn is what is hit, within the
 * tolerance, and the edge counts as inside. Keep one, and update it on each frame.
 */
export class Cast extends Handle {
  /** Without an indicator it is empty. */
  constructor(indicator?: Indicator, walls?: Walls) {
    checkLoaded();
    super(wasm.new_cast(), wasm.drop_cast);
    if (indicator !== undefined) this.update(indicator, walls);
  }

  /** Works out `indicator` among `walls`. If only its place changed, the work on its shape is kept. */
  update(indicator: Indicator, walls?: Walls): this {
    put.begin();
    writeIndicator(indicator, "indicator");
    put.call(
      wasm.cast_update,
      this.address,
      walls === undefined ? 0 : addressOf(walls, "walls", Walls, "Walls"),
    );
    return this;
  }

  /** The visible area, flat at the caster's height and covered once. */
  mesh<T = MeshData>(look: ShadedLook = {}, target?: MeshTarget<T>): T {
    return this.#draw(0, look, target);
  }

  /** The part of `ground` in the visible area and its height band. The time follows the area, not the ground. */
  drape<T = MeshData>(ground: Ground, look: ShadedLook = {}, target?: MeshTarget<T>): T {
    return this.#draw(addressOf(ground, "ground", Ground, "a Ground"), look, target);
  }

  #draw<T>(ground: number, look: ShadedLook, target: MeshTarget<T> | undefined): T {
    put.begin();
    if (look?.shading === undefined) {
      writeLook(look, "look");
      put.word(0);
    } else {
      const { shading, ...rest } = look;
      writeLook(rest, "look");
      put.word(1);
      writeIndicatorShading(shading, "shading");
    }
    return build(wasm.cast_draw, target, this.address, ground);
  }

  /** Whether a round body overlaps the visible area, with its centre in the height band. */
  hits(position: Vec3, radius = 0): boolean {
    put.begin();
    writePoint(position, "position");
    put.float(radius, "radius");
    take.open(put.call(wasm.cast_hits, this.address));
    return take.word() !== 0;
  }

  /**
   * {@link hits} for many bodies at once, in SIMD.
   *
   * @param targets x, y, z and radius for each.
   * @param verdicts Gets 1 or 0 for each.
   */
  hitsAll(targets: ArrayLike<number>, verdicts?: Uint8Array): Uint8Array {
    put.begin();
    put.floats(targets, "targets", 4);
    const count = targets.length / 4;
    if (verdicts !== undefined && !(verdicts instanceof Uint8Array && verdicts.length === count)) {
      refuse("verdicts", `a Uint8Array of ${count}`, verdicts);
    }
    take.open(put.call(wasm.cast_hits_all, this.address));
    const result = verdicts ?? new Uint8Array(count);
    result.set(take.span(Uint8Array));
    return result;
  }

  /** Whether a body is hit at any moment as it moves straight from one tick's position to the next. */
  hitsMoving(from: Vec3, to: Vec3, radius = 0): boolean {
    put.begin();
    writePoint(from, "from");
    writePoint(to, "to");
    put.float(radius, "radius");
    take.open(put.call(wasm.cast_hits_moving, this.address));
    return take.word() !== 0;
  }

  /** Metres along the ground from `point` to the visible edge: negative inside, and infinite if it is empty. */
  distance(point: Vec3): number {
    put.begin();
    writePoint(point, "point");
    take.open(put.call(wasm.cast_distance, this.address));
    return take.float();
  }

  /** The nearest position at the same height where a body of `radius` is not hit. It may be behind a wall. */
  nearestOutside(position: Vec3, radius = 0): Point {
    put.begin();
    writePoint(position, "position");
    put.float(radius, "radius");
    take.open(put.call(wasm.cast_nearest_outside, this.address));
    return take.point();
  }

  /** x, y and z of `count` points spread evenly over the visible area. A seed gives the same ones everywhere. */
  samples(count: number, seed = 0): Float32Array {
    put.begin();
    put.count(count, "count");
    if (count > MOST_SAMPLES) refuse("count", `at most ${MOST_SAMPLES}`, count);
    put.count(seed, "seed");
    take.open(put.call(wasm.cast_samples, this.address));
    return take.span(Float32Array).slice();
  }

  /** The visible area, in square metres of plan view. */
  area(): number {
    return wasm.cast_area(this.address);
  }

  /** The box around the visible area, in world x and z (x and y if upright), unless it is empty. */
  bounds(): Bounds<[number, number]> | undefined {
    take.open(wasm.cast_bounds(exchange, this.address));
    const corner = (): [number, number] => [take.float(), take.float()];
    return take.word() === 0 ? undefined : { min: corner(), max: corner() };
  }
}

/** The `yaw` that points `indicator` at `target`. */
export function yawToward(indicator: Indicator, target: Vec3): number {
  put.begin();
  writeIndicator(indicator, "indicator");
  writePoint(target, "target");
  take.open(put.call(wasm.yaw_toward));
  return take.float();
}

/** Moves `aim` straight toward or away from the caster, until it is between `least` and `most` metres from it. */
export function clampAim(indicator: Indicator, aim: Vec3, least: number, most: number): Point {
  put.begin();
  writeIndicator(indicator, "indicator");
  writePoint(aim, "aim");
  put.float(least, "least");
  put.float(most, "most");
  take.open(put.call(wasm.clamp_aim));
  return take.point();
}
