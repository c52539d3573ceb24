/** Two numbers: an array, or an object such as three.js's `Vector2`. */
export type Vec2 = ArrayLike<number> | { readonly x: number; readonly y: number };
/** Three numbers: an array, or an object such as three.js's `Vector3`. */
export type Vec3 = ArrayLike<number> | { readonly x: number; readonly y: number; readonly z: number };
/** Four numbers: an array, or an object such as three.js's `Quaternion`. */
export type Vec4 =
  ArrayLike<number> | { readonly x: number; readonly y: number; readonly z: number; readonly w: number };

/** Linear red, green, blue and alpha from 0 to 1: an array, or an object such as three.js's `Color`, which is opaque. */
export type Rgba =
  ArrayLike<number> | { readonly r: number; readonly g: number; readonly b: number; readonly a?: number };

/** A point in space, in metres. */
export type Point = [x: number, y: number, z: number];

/** An axis-aligned box. */
export interface Bounds<Corner = Point> {
  /** The lowest corner. */
  readonly min: Corner;
  /** The highest corner. */
  readonly max: Corner;
}
