export { Cast, clampAim, type ShadedLook, yawToward } from "./cast.ts";
export { ClothInstance, ClothTemplate, type Surroundings } from "./cloth.ts";
export { Deformable, deform, tween } from "./deform.ts";
export { MeshwrightError } from "./errors.ts";
export { SwayingFlag, WavingFlag } from "./flags.ts";
export { fragmentGlsl, vertexGlsl } from "./generated/glsl.ts";
export type * from "./generated/parameters.ts";
export type { WasmSource } from "./load.ts";
export {
  MeshData,
  type MeshTarget,
  type MeshView,
  type MorphTarget,
  type SkinSet,
  type Submesh,
} from "./mesh.ts";
export { pole, shape, wireframe } from "./meshes.ts";
export { initOperations, operate } from "./operations.ts";
export { indicatorUniforms, wireUniforms } from "./shading.ts";
export type { MeshSource } from "./source.ts";
export type { Bounds, Point, Rgba, Vec2, Vec3, Vec4 } from "./vectors.ts";
export { determinismHash, fullModule, init, memorySize } from "./wasm.ts";
export { Ground, type Heightfield, Walls } from "./world.ts";
