import type { BufferGeometry } from "three";
import type { Operation } from "../generated/parameters.ts";
import { newInstance, operateIn } from "../operations.ts";
import { gather, isPerInstance } from "./gather.ts";
import { into } from "./into.ts";
import { floatsOf, meshOf } from "./read.ts";
import { STREAM_NAME, type UvOptions } from "./streams.ts";

/** Applies `operations` to `geometry` in place. Every attribute is carried along, your own too. */
export async function operateOn(
  geometry: BufferGeometry,
  operations: readonly Operation[],
  options?: UvOptions,
): Promise<BufferGeometry> {
  // First, so that nothing can change the geometry between reading and writing it.
  const instance = await newInstance();
  const source = meshOf(geometry, options);
  const colors = source.colors ?? [];
  const custom = Object.entries(geometry.attributes).filter(
    ([name, attribute]) => !STREAM_NAME.test(name) && !isPerInstance(attribute),
  );
  // They pass for colours, so that vertices which differ in them are not welded.
  const disguised = custom.flatMap(([, attribute]) =>
    Array.from({ length: Math.ceil(attribute.itemSize / 4) }, (_, set) => floatsOf(attribute, 4, 4 * set)),
  );
  const mesh = operateIn(instance, { ...source, colors: [...colors, ...disguised] }, operations);
  geometry.dispose();
  for (const [name, attribute] of custom) geometry.setAttribute(name, gather(attribute, mesh.sourceVertices));
  return into(geometry, options).receive({ ...mesh, colors: mesh.colors.slice(0, colors.length) });
}
