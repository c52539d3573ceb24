import { join } from "node:path";
import { type MeshView, MeshwrightError } from "meshwright";
import { expect } from "vitest";

/** A file of the repository. The tests themselves are copied out of it, to run against the installed package. */
export function inRepository(path: string): string {
  return join(process.env.MESHWRIGHT_REPOSITORY ?? join(import.meta.dirname, "../../.."), path);
}

/** The summed area of the triangles. */
export function areaOf({ positions, indices }: Pick<MeshView, "positions" | "indices">): number {
  let doubled = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const corner = (index: number, axis: number) => Number(positions[3 * Number(indices[at + index]) + axis]);
    const side = (index: number, axis: number) => corner(index, axis % 3) - corner(0, axis % 3);
    const cross = (axis: number) => side(1, axis) * side(2, axis + 1) - side(1, axis + 1) * side(2, axis);
    doubled += Math.hypot(cross(0), cross(1), cross(2));
  }
  return doubled / 2;
}

/** The error that `call` throws, which must be ours. */
export function errorOf(call: () => unknown): MeshwrightError {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(MeshwrightError);
    return error as MeshwrightError;
  }
  throw new Error(`${call} did not throw`);
}

/** What a caller without types might pass. */
export function untyped(value: unknown): never {
  return value as never;
}
