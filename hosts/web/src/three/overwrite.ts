// Copying values into an attribute that is already there.
import type { BufferAttribute, TypedArray } from "three";
import type { Attribute } from "./streams.ts";

/** Any typed array's `set`, which V8 would otherwise look up with a slow call each time. */
export const { set: copy } = Float32Array.prototype;

/** three.js cannot resize a buffer, so a smaller mesh uses the start of it, and says so in `count`. */
export function overwrite(attribute: BufferAttribute, values: Float32Array | Uint32Array): void {
  const { array, itemSize } = attribute;
  copy.call(array, values);
  attribute.needsUpdate = true;
  const count = values.length / itemSize;
  if (count === attribute.count && values.length === array.length) return;
  // What ignores `count`, such as `toJSON`, then sees only triangles without area.
  if (count < attribute.count) array.fill(0, values.length, attribute.count * itemSize);
  (attribute as { count: number }).count = count;
  attribute.clearUpdateRanges();
  if (values.length < array.length && count > 0) attribute.addUpdateRange(0, values.length);
}

/** A stream that was copied into an attribute, to copy again while neither has moved. */
export class Copy {
  readonly #attribute: BufferAttribute;
  readonly #array: TypedArray;
  readonly #count: number;
  readonly #values: Float32Array | Uint32Array;
  readonly #fills: boolean;

  constructor(
    readonly name: string,
    attribute: BufferAttribute,
    values: Float32Array | Uint32Array,
  ) {
    this.#attribute = attribute;
    this.#array = attribute.array;
    this.#count = attribute.count;
    this.#values = values;
    this.#fills = values.length === attribute.array.length;
  }

  /** Copies again, if `attribute` is the same one and as it was left. A transferred array has no first item. */
  repeat(attribute: Attribute | null | undefined): boolean {
    const array = this.#array;
    const last = this.#attribute;
    if (attribute !== last || last.array !== array || last.count !== this.#count || array[0] === undefined)
      return false;
    if (this.#fills) {
      copy.call(array, this.#values);
      last.needsUpdate = true;
    } else {
      overwrite(last, this.#values);
    }
    return true;
  }
}
