import { DoubleSide, MeshBasicMaterial, type WebGLProgramParametersWithUniforms } from "three";
import { fragmentGlsl } from "../generated/glsl.ts";
import type { IndicatorShading } from "../generated/parameters.ts";
import { indicatorUniforms } from "../shading.ts";
import { declareUv, patch } from "./patch.ts";

/**
 * Paints an indicator's area, fill and border. Draw the cast with `{ shading: material.shading }` as its look, so
 * that it has the channels that this reads.
 */
export class IndicatorMaterial extends MeshBasicMaterial {
  readonly #uniforms = { value: new Float32Array(0) as Float32Array };
  readonly #progress = { value: 0 };
  #shading: IndicatorShading = {};
  #time = 0;

  constructor(shading: IndicatorShading = {}) {
    super({ transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true });
    this.setValues({ polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -1 });
    this.shading = shading;
  }

  /** Assign a whole new value to change it. */
  get shading(): Readonly<IndicatorShading> {
    return this.#shading;
  }

  set shading(shading: IndicatorShading) {
    this.#update(shading, this.#time);
  }

  /** Seconds, which move the dashes and the pulse. */
  get time(): number {
    return this.#time;
  }

  set time(time: number) {
    this.#update(this.#shading, time);
  }

  /** How far the fill has spread, from 0 to 1. */
  get progress(): number {
    return this.#progress.value;
  }

  set progress(progress: number) {
    this.#progress.value = progress;
  }

  #update(shading: IndicatorShading, time: number): void {
    this.#uniforms.value = indicatorUniforms(shading, time, this.#uniforms.value);
    this.#shading = shading;
    this.#time = time;
  }

  override copy(source: IndicatorMaterial): this {
    this.#update(source.shading, source.time);
    this.progress = source.progress;
    return super.copy(source);
  }

  override customProgramCacheKey(): string {
    return "meshwright indicator";
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    const varying = "varying vec4 mwChannels;";
    shader.uniforms.mwUniforms = this.#uniforms;
    shader.uniforms.mwProgress = this.#progress;
    shader.vertexShader = patch(
      shader.vertexShader,
      [declareUv("uv1"), declareUv("uv2"), varying].join("\n"),
      {
        uv_vertex: "mwChannels = vec4(uv1, uv2);",
      },
    );
    const uniforms = `uniform vec4 mwUniforms[${this.#uniforms.value.length / 4}];\nuniform float mwProgress;`;
    shader.fragmentShader = patch(shader.fragmentShader, `${fragmentGlsl}\n${uniforms}\n${varying}`, {
      color_fragment:
        "diffuseColor *= mw_indicator(mwUniforms, mwChannels.xy, mwChannels.zw, mwProgress, 0.0);",
    });
  }
}
