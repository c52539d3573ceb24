// Calls that make a mesh, and keep nothing.
import { build } from "./borrowed.ts";
import type { AnyShape, Flag, Pole, ShapeOptions, Wireframe } from "./generated/parameters.ts";
import {
  writeAnyShape,
  writeFlag,
  writePole,
  writeShapeOptions,
  writeWireframe,
} from "./generated/writers.ts";
import type { MeshData, MeshTarget } from "./mesh.ts";
import * as put from "./request.ts";
import { type MeshSource, writeMesh } from "./source.ts";
import { wasm } from "./wasm.ts";

/** The mesh of any shape. One of zero area, such as a sector of 0°, is legal and empty. */
export function shape<T = MeshData>(shape: AnyShape, options: ShapeOptions = {}, target?: MeshTarget<T>): T {
  put.begin();
  writeAnyShape(shape, "shape");
  writeShapeOptions(options, "options");
  return build(wasm.shape, target);
}

/** A pole or rod that holds `flag`, in the flag's space. */
export function pole<T = MeshData>(pole: Pole = {}, flag: Flag = {}, target?: MeshTarget<T>): T {
  put.begin();
  writePole(pole, "pole");
  writeFlag(flag, "flag");
  return build(wasm.pole, target);
}

/** `mesh` split and labelled for wireframe drawing. The labels are UV set 0, and the mesh's own sets move up. */
export function wireframe<T = MeshData>(
  mesh: MeshSource,
  options: Wireframe = {},
  target?: MeshTarget<T>,
): T {
  put.begin();
  writeMesh(mesh);
  writeWireframe(options, "options");
  return build(wasm.wireframe, target);
}
