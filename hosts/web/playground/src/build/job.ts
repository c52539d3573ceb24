// What passes between the page and the worker that builds.

import type { Path } from "../recipe/value.ts";

/** Files by name. Blobs cross to a worker without being copied. */
export type Files = ReadonlyMap<string, Blob>;

export interface Job {
  recipe: string;
  files: Files;
  /** For an indicator: x, y, z and radius of each body to test. */
  targets?: Float32Array | undefined;
}

export interface Built {
  glb: ArrayBuffer;
  /** Files that go with the GLB, such as vertex textures. */
  sideFiles: Files;
  warnings: string[];
  vertices: number;
  triangles: number;
  milliseconds: number;
  /** 1 for each of the job's targets that is hit. */
  hits: Uint8Array | undefined;
}

export class Problem {
  /** The value at fault, from the mesh down. */
  readonly path: Path;
  readonly message: string;

  constructor(path: Path, message: string) {
    this.path = path;
    this.message = message;
  }
}

export type Reply = { built: Built } | { problem: Problem };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
