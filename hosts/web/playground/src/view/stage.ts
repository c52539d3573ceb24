// The 3D view. It draws only when something has changed, or while something moves.

import * as three from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Arena } from "./arena.ts";
import { Floor } from "./floor.ts";
import type { Model } from "./model.ts";
import { bestDirection, dispose, Studio } from "./studio.ts";

const ARENA_DIRECTION = new three.Vector3(0.12, 1.05, 1);
const ORBIT_STEP = Math.PI / 18;
/** What each key adds to the camera's azimuth and polar angle, and the factor on its distance. */
const CAMERA_KEYS: Record<string, [number, number, number]> = {
  ArrowLeft: [ORBIT_STEP, 0, 1],
  ArrowRight: [-ORBIT_STEP, 0, 1],
  ArrowUp: [0, ORBIT_STEP, 1],
  ArrowDown: [0, -ORBIT_STEP, 1],
  "+": [0, 0, 0.85],
  "=": [0, 0, 0.85],
  "-": [0, 0, 1 / 0.85],
};

export class Stage extends Studio {
  readonly floor = new Floor();
  readonly #controls: OrbitControls;
  #model: Model | undefined;
  #arena: Arena | undefined;
  #bounds = new three.Box3().setFromArray([-1, -1, -1, 1, 1, 1]);
  #framed = new three.Sphere();
  /** Whether the user has moved the camera since it was last framed. */
  #isSteered = false;
  /** Freed only after the next frame, so that what replaces them finds their shaders still compiled. */
  #retired: three.Object3D[] = [];
  #isPlaying = false;
  #isDue = false;
  #seconds = 0;
  #lastFrame: number | undefined;

  constructor(canvas: HTMLCanvasElement) {
    super(canvas);
    this.scene.add(this.floor);
    this.floor.visible = false;
    this.#controls = new OrbitControls(this.camera, canvas);
    this.#controls.addEventListener("change", () => this.#redraw());
    this.#controls.addEventListener("start", () => {
      this.#isSteered = true;
    });
    canvas.addEventListener("webglcontextrestored", () => this.#redraw());
    new ResizeObserver(() => this.#resize(canvas)).observe(canvas);
  }

  /** Replaces what is shown. The camera stays, unless this is a `new` subject or it has left the picture. */
  show(model: Model | undefined, arena: Arena | undefined, isNew: boolean): void {
    const isNewArena = arena !== this.#arena;
    for (const old of [this.#model?.root, isNewArena ? this.#arena : undefined])
      if (old) this.#retired.push(old.removeFromParent());
    for (const shown of [model?.root, arena]) if (shown) this.scene.add(shown);
    [this.#model, this.#arena] = [model, arena];

    // In the arena, one button or finger aims.
    this.#controls.mouseButtons = arena
      ? { MIDDLE: three.MOUSE.PAN, RIGHT: three.MOUSE.ROTATE }
      : { LEFT: three.MOUSE.ROTATE, MIDDLE: three.MOUSE.PAN, RIGHT: three.MOUSE.PAN };
    this.#controls.touches = arena
      ? { TWO: three.TOUCH.DOLLY_ROTATE }
      : { ONE: three.TOUCH.ROTATE, TWO: three.TOUCH.DOLLY_PAN };

    const bounds = arena?.bounds ?? model?.bounds;
    if (bounds && bounds.getSize(new three.Vector3()).length() > 0) this.#bounds = bounds;
    this.floor.visible = !arena;
    this.floor.layUnder(this.#bounds);
    const { center, radius } = this.#bounds.getBoundingSphere(new three.Sphere());
    const reach = (center.distanceTo(this.#framed.center) + radius) / this.#framed.radius;
    if (isNewArena || (isNew && !arena)) this.reframe();
    else if (reach > 1.5 || radius < 0.2 * this.#framed.radius) this.reframe(this.#direction());
    this.#redraw();
  }

  reframe(direction = this.#arena ? ARENA_DIRECTION : bestDirection(this.#bounds)): void {
    this.frame(this.#bounds, direction, this.#arena ? 1.04 : 0.74);
    this.#bounds.getBoundingSphere(this.#framed);
    this.#controls.target.copy(this.#framed.center);
    this.#controls.update();
    this.#isSteered = false;
  }

  /** Moves the camera if `key` is one of its own, and says whether it was. */
  steer(key: string): boolean {
    const [azimuth, polar, zoom] = CAMERA_KEYS[key] ?? [];
    if (azimuth === undefined || polar === undefined || zoom === undefined) return false;
    const { radius, phi, theta } = new three.Spherical().setFromVector3(this.#direction());
    const moved = new three.Spherical(radius * zoom, phi + polar, theta + azimuth).makeSafe();
    this.camera.position.setFromSpherical(moved).add(this.#controls.target);
    this.#controls.update();
    this.#isSteered = true;
    return true;
  }

  play(clip: number, isPlaying: boolean): void {
    this.#model?.play(clip);
    this.#isPlaying = isPlaying;
    this.#redraw();
  }

  #direction(): three.Vector3 {
    return this.camera.position.clone().sub(this.#controls.target);
  }

  #resize({ clientWidth, clientHeight }: HTMLCanvasElement): void {
    if (clientWidth === 0 || clientHeight === 0) return;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.camera.aspect = clientWidth / clientHeight;
    if (this.#model && !this.#isSteered) this.reframe(this.#direction());
    // Resizing clears the canvas, so waiting for the next frame would flicker.
    this.render(this.#controls.target);
  }

  #redraw(): void {
    if (!this.#isDue) requestAnimationFrame((now) => this.#draw(now));
    this.#isDue = true;
  }

  #draw(now: number): void {
    const moves = this.#isPlaying && this.#model?.moves;
    if (moves) this.#seconds += (now - (this.#lastFrame ?? now)) / 1000;
    this.#lastFrame = moves ? now : undefined;
    this.#model?.pose(this.#seconds);
    this.render(this.#controls.target);
    for (const old of this.#retired.splice(0)) dispose(old);
    this.#isDue = false;
    if (moves) this.#redraw();
  }
}
