// The lights and the camera's framing, which the view and the gallery's pictures share.

import * as three from "three";
import { RoomEnvironment } from "three/addons/environments/RoomEnvironment.js";

export class Studio {
  readonly renderer: three.WebGLRenderer;
  readonly scene = new three.Scene();
  readonly camera = new three.PerspectiveCamera(32);

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new three.WebGLRenderer({ canvas, antialias: true, alpha: true });
    const sun = new three.DirectionalLight("#fff4e6", 2.1);
    sun.position.set(-2.6, 2.6, 1.7);
    this.scene.add(sun);
    this.scene.environmentIntensity = 0.36;
    this.#reflect();
    canvas.addEventListener("webglcontextrestored", () => this.#reflect());
  }

  /** Metal is black with nothing to reflect. */
  #reflect(): void {
    const [generator, room] = [new three.PMREMGenerator(this.renderer), new RoomEnvironment()];
    this.scene.environment = generator.fromScene(room, 0.04, 0.1, 100, { size: 32 }).texture;
    generator.dispose();
    room.dispose();
  }

  /** Backs the camera away along `direction` until `bounds` covers `fill` of the picture. */
  frame(bounds: three.Box3, direction: three.Vector3, fill: number): void {
    const { camera } = this;
    const center = bounds.getCenter(new three.Vector3());
    camera.position.copy(center).add(direction);
    camera.lookAt(center);
    const slope = fill * Math.tan(three.MathUtils.degToRad(camera.fov / 2));
    const toCamera = camera.quaternion.clone().invert();
    const needed = (index: number) => {
      const side = (bit: number) => (index & bit ? bounds.max : bounds.min);
      const { x, y, z } = new three.Vector3(side(1).x, side(2).y, side(4).z)
        .sub(center)
        .applyQuaternion(toCamera);
      return z + Math.max(Math.abs(x) / camera.aspect, Math.abs(y)) / slope;
    };
    const distance = Math.max(...Array.from({ length: 8 }, (_, index) => needed(index)));
    camera.position.copy(center).addScaledVector(direction, distance / direction.length());
  }

  /** Draws with a depth range that suits a subject at `focus`, whatever its scale. */
  render(focus: three.Vector3): void {
    const distance = this.camera.position.distanceTo(focus);
    this.camera.near = distance / 50;
    this.camera.far = distance * 100;
    this.camera.updateProjectionMatrix();
    this.renderer.render(this.scene, this.camera);
  }
}

/** Where to look from: before an upright sheet, above a lying one, and at three quarters otherwise. */
export function bestDirection(bounds: three.Box3): three.Vector3 {
  const { x, y, z } = bounds.getSize(new three.Vector3());
  if (y < 0.2 * Math.min(x, z)) return new three.Vector3(0.25, 1.1, 1);
  return z < 0.05 * Math.min(x, y) ? new three.Vector3(0.22, 0.14, 1) : new three.Vector3(0.5, 0.32, 1);
}

/** Frees what the GPU holds of everything under `root`. */
export function dispose(root: three.Object3D): void {
  root.traverse((object) => {
    if (object instanceof three.SkinnedMesh) object.skeleton.dispose();
    if (!(object instanceof three.Mesh || object instanceof three.Line || object instanceof three.Points))
      return;
    object.geometry.dispose();
    for (const material of [object.material].flat()) {
      for (const value of Object.values(material)) if (value instanceof three.Texture) value.dispose();
      material.dispose();
    }
  });
}
