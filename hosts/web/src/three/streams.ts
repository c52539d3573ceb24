// How three.js names and lays out what Meshwright calls streams.
import type { BufferAttribute, InterleavedBufferAttribute } from "three";

export type Attribute = BufferAttribute | InterleavedBufferAttribute;

export interface UvOptions {
  /**
   * Whether V runs up the image, as for textures with three.js's default `flipY`. Pass false with glTF's.
   * @default true
   */
  flipY?: boolean | undefined;
}

/** The attributes that a mesh's streams become. These are GLTFLoader's names. */
export const STREAM_NAME = /^(position|normal|tangent|uv\d*|color(_\d+)?|skinIndex|skinWeight)$/;

const UV_NAMES = ["uv", "uv1", "uv2", "uv3"];

export function uvName(set: number): string {
  return UV_NAMES[set] ?? `uv${set}`;
}

export function colorName(set: number): string {
  return set === 0 ? "color" : `color_${set}`;
}

export function flipV(uvs: Float32Array, length: number): void {
  for (let at = 1; at < length; at += 2) uvs[at] = 1 - (uvs[at] as number);
}
