import { BufferAttribute, Float16BufferAttribute, type TypedArray } from "three";
import type { Attribute } from "./streams.ts";

export function isPerInstance(attribute: Attribute): boolean {
  return "meshPerAttribute" in ("data" in attribute ? attribute.data : attribute);
}

/** The attribute over new vertices, each a copy of one of `sources`, with the same type and the same bits. */
export function gather(attribute: Attribute, sources: Uint32Array): Attribute {
  if (isPerInstance(attribute)) return attribute;
  const { array, itemSize, normalized, name } = attribute;
  const [stride, offset] = "data" in attribute ? [attribute.data.stride, attribute.offset] : [itemSize, 0];
  const values = new (array.constructor as new (length: number) => TypedArray)(sources.length * itemSize);
  for (let vertex = 0, at = 0; vertex < sources.length; vertex++) {
    const from = (sources[vertex] as number) * stride + offset;
    for (let axis = 0; axis < itemSize; axis++) values[at++] = array[from + axis] as number;
  }
  const type = attribute instanceof Float16BufferAttribute ? Float16BufferAttribute : BufferAttribute;
  const gathered = new type(values, itemSize, normalized);
  return Object.assign(gathered, { name }, "gpuType" in attribute && { gpuType: attribute.gpuType });
}
