// Flags that move in the vertex shader, with nothing uploaded per vertex on any frame.
import {
  type BufferGeometry,
  DoubleSide,
  FrontSide,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type WebGLProgramParametersWithUniforms,
} from "three";
import { refuse } from "../errors.ts";
import { SwayingFlag, WavingFlag } from "../flags.ts";
import { vertexGlsl } from "../generated/glsl.ts";
import { into, setBounds } from "./into.ts";
import { patch } from "./patch.ts";
import type { UvOptions } from "./streams.ts";

/** Each instance's phase, and its wind plus 1: a mesh without the attribute reads zeros, which change nothing. */
const INSTANCE = "flagInstance";

/** A lit material that waves or sways the flag at rest, as `motion.pose` would. */
export class FlagMaterial extends MeshStandardMaterial {
  readonly motion: WavingFlag | SwayingFlag;
  /** For a mesh's `customDepthMaterial`, so that its shadow moves too. */
  readonly depthMaterial = new MeshDepthMaterial();
  /** For a mesh's `customDistanceMaterial`: the same for point lights. */
  readonly distanceMaterial = new MeshDistanceMaterial();
  readonly #uniforms: { value: Float32Array };
  #time = 0;

  constructor(motion: WavingFlag | SwayingFlag, parameters: MeshStandardMaterialParameters = {}) {
    if (!(motion instanceof WavingFlag || motion instanceof SwayingFlag)) {
      refuse("motion", "a WavingFlag or a SwayingFlag", motion);
    }
    super({ side: motion.isOneSheet ? DoubleSide : FrontSide, ...parameters });
    this.motion = motion;
    this.#uniforms = { value: motion.uniforms(0) };
    for (const material of [this, this.depthMaterial, this.distanceMaterial]) this.#move(material);
  }

  /** In seconds. */
  get time(): number {
    return this.#time;
  }

  set time(time: number) {
    this.motion.uniforms(time, this.#uniforms.value);
    this.#time = time;
  }

  #move(material: Material): void {
    const call =
      this.motion instanceof WavingFlag
        ? `mw_wave(mwUniforms, position, normal, 0.0, ${INSTANCE}.x, ${INSTANCE}.y - 1.0)`
        : `mw_sway(mwUniforms, position, normal, 0.0, ${INSTANCE}.x)`;
    const inputs = `uniform vec4 mwUniforms[${this.#uniforms.value.length / 4}];\nattribute vec2 ${INSTANCE};`;
    material.customProgramCacheKey = () => call;
    material.onBeforeCompile = (shader: WebGLProgramParametersWithUniforms) => {
      shader.uniforms.mwUniforms = this.#uniforms;
      shader.vertexShader = patch(shader.vertexShader, `${vertexGlsl}\n${inputs}`, {
        uv_vertex: `MwVertex mwVertex = ${call};`,
        beginnormal_vertex: "objectNormal = mwVertex.normal;",
        begin_vertex: "transformed = mwVertex.position;",
      });
    };
  }

  override clone(): this {
    const clone = new FlagMaterial(this.motion).copy(this);
    clone.time = this.time;
    return clone as this;
  }

  override dispose(): void {
    this.depthMaterial.dispose();
    this.distanceMaterial.dispose();
    super.dispose();
  }
}

/** Any number of flags in one draw call, with bounds and shadows that fit their motion. */
export class FlagMesh extends InstancedMesh<BufferGeometry, FlagMaterial> {
  constructor(material: FlagMaterial, count = 1, options?: UvOptions) {
    if (!(material instanceof FlagMaterial)) refuse("material", "a FlagMaterial", material);
    super(material.motion.rest(into(undefined, options)), material, count);
    setBounds(this.geometry, material.motion.bounds());
    this.geometry.setAttribute(INSTANCE, new InstancedBufferAttribute(new Float32Array(2 * count), 2));
    this.customDepthMaterial = material.depthMaterial;
    this.customDistanceMaterial = material.distanceMaterial;
  }

  /** Sets how far ahead a flag is, in periods, and for a wave its own wind in metres a second. */
  setFlagAt(index: number, phase: number, wind = -1): void {
    this.geometry.getAttribute(INSTANCE).setXY(index, phase, wind + 1).needsUpdate = true;
  }

  override clone(recursive?: boolean): this {
    const clone = new FlagMesh(this.material, this.count).copy(this, recursive);
    clone.geometry = this.geometry.clone();
    return clone as this;
  }
}
