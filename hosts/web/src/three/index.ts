export { FlagMaterial, FlagMesh } from "./flag.ts";
export { IndicatorMaterial } from "./indicator-material.ts";
export { into } from "./into.ts";
export { operateOn } from "./operate.ts";
export { groundOf, meshOf } from "./read.ts";
export type { UvOptions } from "./streams.ts";
export { WireMaterial, type WireMaterialOptions } from "./wire-material.ts";
export { wireframeGeometry, wireframeOf } from "./wireframe.ts";
