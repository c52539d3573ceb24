// What casts are worked out among. Each is indexed once, for any number of casts.
import type { Diagonal, Wall } from "./generated/parameters.ts";
import { writeDiagonal, writeWall } from "./generated/writers.ts";
import { Handle } from "./handle.ts";
import * as put from "./request.ts";
import { type MeshSource, writeMesh } from "./source.ts";
import type { Vec2, Vec3 } from "./vectors.ts";
import { type Entry, wasm } from "./wasm.ts";

/** Walls that block sight at every height. Their points are world x and z, or x and y for an upright indicator. */
export class Walls extends Handle {
  /** They may cross, overlap, repeat or have no length. */
  constructor(walls: readonly Wall[]) {
    put.begin();
    put.list(walls, "walls", writeWall);
    super(put.call(wasm.new_walls), wasm.drop_walls);
  }
}

/** Heights on an even grid, as terrain engines keep them. */
export interface Heightfield {
  /** Metres above `origin`, in rows that run along +X, one row after another along +Z. */
  heights: ArrayLike<number>;
  /** Heights in a row. */
  rowLength: number;
  /** Where the first height is measured from. */
  origin: Vec3;
  /** Metres between heights along X and along Z. */
  spacing: Vec2;
  /** How cells are cut. It must match the terrain that is drawn: three.js's `PlaneGeometry`, laid flat, is "anti". */
  diagonal: Diagonal;
}

/** Ground in world space. Only what is in it receives an indicator, so leave out crates and characters. */
export class Ground extends Handle {
  /** The triangles of `mesh` that face up. */
  static fromMesh(mesh: MeshSource): Ground {
    put.begin();
    writeMesh(mesh);
    return new Ground(wasm.ground_from_mesh);
  }

  static fromHeightfield(field: Heightfield): Ground {
    put.begin();
    put.checkKeys(field, "field", "Heightfield", ["heights", "rowLength", "origin", "spacing", "diagonal"]);
    put.floats(field.heights, "heights", 1);
    put.count(field.rowLength, "rowLength");
    put.vector(field.origin, "origin", 3, put.float);
    put.vector(field.spacing, "spacing", 2, put.float);
    writeDiagonal(field.diagonal, "diagonal");
    return new Ground(wasm.ground_from_heightfield);
  }

  private constructor(entry: Entry) {
    super(put.construct(entry, "Ground.fromMesh or Ground.fromHeightfield"), wasm.drop_ground);
  }
}
