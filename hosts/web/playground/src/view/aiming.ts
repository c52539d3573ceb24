// Pointer and keys in the arena: they turn and move the caster.

import * as three from "three";
import type { Table } from "../recipe/value.ts";
import type { Arena } from "./arena.ts";

/** How near the caster a press takes hold of it, in CSS pixels. */
const GRIP = 30;
const TURN_DEGREES = 10;
/** Keys by position, so that they form a cross on any layout. */
const STEPS: Record<string, [number, number]> = { KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0] };
const TURNS: Record<string, number> = { KeyQ: TURN_DEGREES, KeyE: -TURN_DEGREES };

export interface Aim {
  at: three.Vector3;
  yaw: number;
}

export function aimOf({ at, yaw }: Table): Aim {
  const [x, y, z] = Array.isArray(at) ? at : [];
  return { at: new three.Vector3(Number(x) || 0, Number(y) || 0, Number(z) || 0), yaw: Number(yaw) || 0 };
}

function placedAt(point: three.Vector3): Table {
  return { at: point.toArray().map((metres) => Number(metres.toFixed(2))) };
}

/** The parameters that a key changes, if it is one of the arena's. */
export function aimByKey(arena: Arena, { at, yaw }: Aim, code: string): Table | undefined {
  const [step, turn] = [STEPS[code], TURNS[code]];
  if (turn) return { yaw: three.MathUtils.euclideanModulo(yaw + turn + 180, 360) - 180 };
  if (!step) return undefined;
  const moved = new three.Vector3(step[0], 0, step[1]).multiplyScalar(2 * arena.bodyRadius).add(at);
  return placedAt(arena.groundAt(moved.x, moved.z) ?? moved);
}

/** A pointer over the arena. */
export class Pointing {
  readonly isOnCaster: boolean;
  readonly #arena: Arena;
  readonly #ray = new three.Raycaster();

  constructor(arena: Arena, camera: three.Camera, canvas: HTMLElement, { offsetX, offsetY }: MouseEvent) {
    const half = new three.Vector2(canvas.clientWidth / 2, canvas.clientHeight / 2);
    const pointer = new three.Vector2(offsetX / half.x - 1, 1 - offsetY / half.y);
    const { x, y } = arena.caster.localToWorld(new three.Vector3(0, 1.2, 0)).project(camera);
    this.isOnCaster = new three.Vector2(x, y).sub(pointer).multiply(half).length() < GRIP;
    this.#ray.setFromCamera(pointer, camera);
    this.#arena = arena;
  }

  move(): Table {
    const spot = this.#arena.pick(this.#ray);
    return spot ? placedAt(spot) : {};
  }

  turn(): Table {
    const { position } = this.#arena.caster;
    const level = new three.Plane(new three.Vector3(0, 1, 0), -position.y);
    const spot = this.#arena.pick(this.#ray) ?? this.#ray.ray.intersectPlane(level, new three.Vector3());
    return spot
      ? { yaw: Math.round(three.MathUtils.radToDeg(Math.atan2(position.x - spot.x, position.z - spot.z))) }
      : {};
  }
}
