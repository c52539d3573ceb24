// A GLB, loaded for drawing.

import * as three from "three";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

export type Surface = three.Mesh<three.BufferGeometry, three.Material>;

export class Model {
  readonly root: three.Group;
  readonly clips: readonly three.AnimationClip[];
  readonly surfaces: Surface[] = [];
  /** Holds it throughout its first animation. It is empty if the model is. */
  readonly bounds = new three.Box3();
  /** What else changes with time, such as a shader's fill. */
  readonly effects: ((seconds: number) => void)[] = [];
  readonly #mixer: three.AnimationMixer;

  static async load(glb: ArrayBuffer): Promise<Model> {
    return new Model(await new GLTFLoader().parseAsync(glb, ""));
  }

  private constructor({ scenes: [scene], animations }: GLTF) {
    this.root = scene ?? new three.Group();
    this.clips = animations;
    this.#mixer = new three.AnimationMixer(this.root);
    this.root.traverse((object) => {
      // Bounds at rest do not hold a skin in motion.
      object.frustumCulled = false;
      if (object instanceof three.Mesh) this.surfaces.push(object);
    });
    this.play(0);
    const duration = animations[0]?.duration ?? 0;
    for (const phase of duration > 0 ? [0, 0.25, 0.5, 0.75] : [0]) {
      this.pose(phase * duration);
      this.root.updateMatrixWorld();
      this.bounds.expandByObject(this.root, true);
    }
  }

  get moves(): boolean {
    return this.clips.length + this.effects.length > 0;
  }

  play(index: number): void {
    const clip = this.clips[index];
    if (clip) this.#mixer.stopAllAction().clipAction(clip).play();
  }

  pose(seconds: number): void {
    this.#mixer.setTime(seconds);
    for (const effect of this.effects) effect(seconds);
  }
}
