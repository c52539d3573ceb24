import type * as P from "./generated/parameters.ts";
import * as W from "./generated/writers.ts";
import type { MeshData, MeshTarget } from "./mesh.ts";
import { Posed } from "./posed.ts";
import * as take from "./reply.ts";
import * as put from "./request.ts";
import { type MeshSource, writeMesh } from "./source.ts";
import { wasm } from "./wasm.ts";

/** A mesh at rest, kept in wasm memory to be deformed on every frame. */
export class Deformable extends Posed {
  constructor(mesh: MeshSource) {
    put.begin();
    writeMesh(mesh);
    super(put.call(wasm.new_deformable), wasm.drop_deformable);
  }

  /** Applies each deformer in turn, with its tweens as they are at `time`. */
  pose<T = MeshData>(stack: readonly P.Deformer[], time = 0, target?: MeshTarget<T>): T {
    put.begin();
    put.list(stack, "stack", W.writeDeformer);
    return this.deliver(wasm.deformable_pose, time, target);
  }
}

/** One pose of a {@link Deformable}. Only vertices move, so a mesh needs enough of them to show the curves. */
export function deform<T = MeshData>(
  mesh: MeshSource,
  stack: readonly P.Deformer[],
  time = 0,
  target?: MeshTarget<T>,
): T {
  const deformable = new Deformable(mesh);
  try {
    return deformable.pose(stack, time, target);
  } finally {
    deformable.dispose();
  }
}

/** The value of a tween at `time`, with DOTween's timing. */
export function tween(tween: P.Tween, time: number): number {
  put.begin();
  W.writeTween(tween, "tween");
  take.open(put.call(wasm.tween, put.number(time, "time")));
  return take.float();
}
