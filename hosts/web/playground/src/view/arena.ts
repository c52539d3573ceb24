// The ground, walls, caster and targets around an indicator.

import * as three from "three";
import { Model } from "./model.ts";
import { type Wall, wallGeometry } from "./walls.ts";

const TARGETS = 26;
/** The side of the level ground that stands in for a terrain, in metres. */
const LEVEL_SIDE = 30;

const LOOKS = {
  missed: new three.MeshStandardMaterial({ color: "#8792a6", roughness: 0.55 }),
  hit: new three.MeshStandardMaterial({ color: "#ffd84a", emissive: "#ffb400", emissiveIntensity: 0.85 }),
  caster: new three.MeshStandardMaterial({
    color: "#4cc3ff",
    emissive: "#0a6fd0",
    emissiveIntensity: 0.6,
    roughness: 0.35,
  }),
  wall: new three.MeshStandardMaterial({ color: "#aab2c0", roughness: 0.9 }),
  level: new three.MeshStandardMaterial({ color: "#33414a", roughness: 1 }),
};

/** A pawn whose base has a radius of 1, which is the body that is tested. */
function pawn(): three.BufferGeometry {
  const body = new three.Path()
    .moveTo(0, -0.4)
    .lineTo(1, -0.4)
    .lineTo(1, 0.3)
    .quadraticCurveTo(0.42, 0.5, 0.32, 1.9);
  const outline = body.absarc(0, 2.4, 0.6, -1, Math.PI / 2).getPoints(5);
  return new three.LatheGeometry(outline, 16);
}

export class Arena extends three.Group {
  /** The x, y, z and radius of each target. */
  readonly targets: Float32Array;
  readonly bounds: three.Box3;
  readonly caster: three.Mesh;
  /** The radius of a usual body, which suits the terrain's size. */
  readonly bodyRadius: number;
  readonly #ground: three.Object3D;
  readonly #pawns: three.Mesh[] = [];
  readonly #walls = new three.Mesh(new three.BufferGeometry(), LOOKS.wall);
  #wallsText: string | undefined;

  static async on(terrain: ArrayBuffer | undefined): Promise<Arena> {
    const model = terrain && (await Model.load(terrain));
    const level = () =>
      new three.Mesh(new three.PlaneGeometry(LEVEL_SIDE, LEVEL_SIDE).rotateX(-Math.PI / 2), LOOKS.level);
    return new Arena(model && !model.bounds.isEmpty() ? model.root : level());
  }

  private constructor(ground: three.Object3D) {
    super();
    this.#ground = ground;
    ground.traverse((object) => {
      // An indicator with no lift lies in the ground's own plane.
      if (object instanceof three.Mesh)
        Object.assign(object.material, {
          polygonOffset: true,
          polygonOffsetFactor: 3,
          polygonOffsetUnits: 3,
        });
    });
    this.bounds = new three.Box3().setFromObject(ground);
    const [size, center] = [
      this.bounds.getSize(new three.Vector3()),
      this.bounds.getCenter(new three.Vector3()),
    ];
    this.bodyRadius = Math.max(size.x, size.z) / 80;

    const geometry = pawn();
    this.caster = new three.Mesh(geometry, LOOKS.caster);
    this.caster.scale.setScalar(1.35 * this.bodyRadius);
    // A sunflower's spiral spreads them evenly, with no rows.
    for (let index = 0; index < TARGETS; index++) {
      const [reach, turn] = [0.44 * Math.sqrt((index + 1) / TARGETS), 2.39996 * index + 0.9];
      const spot = this.groundAt(
        center.x + reach * size.x * Math.cos(turn),
        center.z + reach * size.z * Math.sin(turn),
      );
      if (!spot) continue;
      const target = new three.Mesh(geometry, LOOKS.missed);
      target.position.copy(spot);
      target.scale.setScalar(this.bodyRadius * (index % 5 === 4 ? 1.5 : 1));
      this.#pawns.push(target);
    }
    this.targets = new Float32Array(this.#pawns.flatMap(({ position, scale }) => [...position, scale.x]));
    this.add(ground, this.#walls, this.caster, ...this.#pawns);
  }

  /** Where a ray meets the ground. */
  pick(ray: three.Raycaster): three.Vector3 | undefined {
    return ray.intersectObject(this.#ground)[0]?.point;
  }

  groundAt(x: number, z: number): three.Vector3 | undefined {
    return this.pick(
      new three.Raycaster(new three.Vector3(x, this.bounds.max.y + 1, z), new three.Vector3(0, -1, 0)),
    );
  }

  /** Draws the walls in `json`, which a recipe has accepted. Returns any warnings. */
  setWalls(json = "[]"): string[] {
    if (json === this.#wallsText) return [];
    this.#walls.visible = false;
    this.#wallsText = undefined;
    let walls: Wall[];
    try {
      walls = JSON.parse(json);
    } catch {
      return ["the walls cast their shadows, but only plain JSON in UTF-8 is drawn"];
    }
    const { min, max } = this.bounds;
    this.#walls.geometry.dispose();
    this.#walls.geometry = wallGeometry(walls, min.y, max.y + 2 * this.bodyRadius, 0.4 * this.bodyRadius);
    this.#walls.visible = true;
    this.#wallsText = json;
    return [];
  }

  light(hits: Uint8Array | undefined): void {
    for (const [index, target] of this.#pawns.entries())
      target.material = hits?.[index] ? LOOKS.hit : LOOKS.missed;
  }
}
