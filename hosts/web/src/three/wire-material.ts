import {
  type BufferGeometry,
  type Camera,
  DoubleSide,
  type Group,
  MeshBasicMaterial,
  type Object3D,
  type Scene,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from "three";
import { fragmentGlsl } from "../generated/glsl.ts";
import type { WireShading } from "../generated/parameters.ts";
import { checkKeys } from "../request.ts";
import { wireUniforms } from "../shading.ts";
import { declareUv, patch } from "./patch.ts";
import { uvName } from "./streams.ts";

/** The attribute that `wireframeGeometry` puts labels in. */
export const LABEL = "wireLabel";

export interface WireMaterialOptions {
  /** The UV set that holds the labels, for a mesh from `wireframe` (0) or a file from the command line. */
  uvSet?: number | undefined;
}

/** Draws the edges of labelled geometry, of one width near and far, with no geometry shader or extension. */
export class WireMaterial extends MeshBasicMaterial {
  readonly #uniforms = { value: new Float32Array(0) as Float32Array };
  #shading: WireShading = {};
  #label: string;

  constructor(shading: WireShading = {}, options: WireMaterialOptions = {}) {
    super({ transparent: true, side: DoubleSide, forceSinglePass: true });
    checkKeys(options, "options", "WireMaterialOptions", ["uvSet"]);
    // In front of the mesh itself, where that is drawn too.
    this.setValues({ polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -1 });
    this.#label = options.uvSet === undefined ? LABEL : uvName(options.uvSet);
    this.shading = shading;
  }

  /** Assign a whole new value to change it. */
  get shading(): Readonly<WireShading> {
    return this.#shading;
  }

  set shading(shading: WireShading) {
    this.#uniforms.value = wireUniforms(shading, this.#uniforms.value);
    this.#shading = shading;
    this.depthWrite = shading.mode !== "see-through";
  }

  override copy(source: WireMaterial): this {
    this.#label = source.#label;
    this.shading = source.shading;
    return super.copy(source);
  }

  override customProgramCacheKey(): string {
    return `meshwright wire ${this.#label}`;
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    const varyings = "varying vec2 mwLabel;\nvarying vec3 mwFromCamera;";
    shader.uniforms.mwUniforms = this.#uniforms;
    shader.vertexShader = patch(shader.vertexShader, `${declareUv(this.#label)}\n${varyings}`, {
      project_vertex: `mwLabel = ${this.#label};\nmwFromCamera = mvPosition.xyz;`,
    });
    const uniforms = `uniform vec4 mwUniforms[${this.#uniforms.value.length / 4}];`;
    shader.fragmentShader = patch(shader.fragmentShader, `${fragmentGlsl}\n${uniforms}\n${varyings}`, {
      color_fragment: "diffuseColor *= mw_wire(mwUniforms, mwLabel, mwFromCamera, gl_FrontFacing);",
    });
  }

  /** Clear faces hide the lines behind them only if all their depths are there first. */
  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    object: Object3D,
    group: Group,
  ): void {
    if (!this.depthWrite || !this.colorWrite) return;
    this.colorWrite = false;
    renderer.renderBufferDirect(camera, scene, geometry, this, object, group as never);
    this.colorWrite = true;
  }
}
