// Flags that move by a formula, on the CPU or in a vertex shader. Time is in seconds.

import { build } from "./borrowed.ts";
import type * as P from "./generated/parameters.ts";
import * as W from "./generated/writers.ts";
import type { MeshData, MeshTarget } from "./mesh.ts";
import { Posed } from "./posed.ts";
import * as take from "./reply.ts";
import * as put from "./request.ts";
import { uniformsFrom } from "./shading.ts";
import type { Bounds } from "./vectors.ts";
import { type Entry, wasm } from "./wasm.ts";

/** It has no state, so one serves any number of instances. */
export abstract class MovingFlag extends Posed {
  /** Whether front and back are the same vertices, which need a two-sided material. */
  readonly isOneSheet: boolean;

  /** @internal */
  protected constructor(entry: Entry, flag: P.Flag) {
    super(put.call(entry), wasm.drop_flag);
    this.isOneSheet = flag.back !== "readable";
  }

  /** The flag at rest, as a vertex shader takes it. It lies in XY with its lower left corner at the origin. */
  rest<T = MeshData>(target?: MeshTarget<T>): T {
    put.begin();
    return build(wasm.flag_rest, target, this.address);
  }

  /** A box that holds every vertex at any time, phase and wind. */
  bounds(): Bounds {
    put.begin();
    take.open(put.call(wasm.flag_bounds, this.address));
    return take.bounds() as Bounds;
  }

  /** What `mw_wave` or `mw_sway` in `vertexGlsl` takes, at `time`. */
  uniforms(time: number, into?: Float32Array): Float32Array {
    put.begin();
    return uniformsFrom(wasm.flag_uniforms, time, into, this.address);
  }
}

/** A banner that hangs from its top edge and swings in its own plane. */
export class SwayingFlag extends MovingFlag {
  constructor(flag: P.Flag = {}, sway: P.Sway = {}) {
    put.begin();
    W.writeFlag(flag, "flag");
    W.writeSway(sway, "sway");
    super(wasm.new_swaying, flag);
  }

  pose<T = MeshData>(time: number, target?: MeshTarget<T>): T {
    put.begin();
    return this.deliver(wasm.flag_pose, time, target);
  }
}

/** A flag that flies in the wind, and droops into folds as it drops. */
export class WavingFlag extends MovingFlag {
  constructor(flag: P.Flag = {}, wave: P.Wave = {}) {
    put.begin();
    W.writeFlag(flag, "flag");
    W.writeWave(wave, "wave");
    super(wasm.new_waving, flag);
  }

  pose<T = MeshData>(time: number, instance: P.WaveInstance = {}, target?: MeshTarget<T>): T {
    put.begin();
    W.writeWaveInstance(instance, "instance");
    return this.deliver(wasm.flag_pose, time, target);
  }
}
