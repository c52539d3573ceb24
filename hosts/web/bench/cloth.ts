// A step of a 32 × 32 flag with threads, shear, bending and tethers. Jolt gets the most iterations at which it still
// stretches more than ours, in whichever of its builds is faster. It has no wind, and is spared normals and copying.
import assert from "node:assert";
import type JoltModule from "jolt-physics";
import { ClothInstance, ClothTemplate, MeshData } from "meshwright";
import { type Race, race } from "./timing.ts";

const SIDE = 32;
const FLAG = { width: 1.5, height: 1, columns: SIDE - 1, rows: SIDE - 1 };
const STEP = 1 / 60;
/** Metres a newton for a particle of 1 kg: as soft as our default shear and bend. */
const SOFT = 1.3e-4;

interface Simulation {
  step(call: number): void;
  positions(): ArrayLike<number>;
}

function ourFlag(): Simulation {
  const [cloth, mesh] = [new ClothInstance(ClothTemplate.fromFlag(FLAG, { wind: 0 })), new MeshData()];
  return {
    step: (call) => {
      cloth.advance(STEP, { wind: [(call % 64) / 16, 0, 0] });
      cloth.pose(mesh);
    },
    positions: () => cloth.pose(mesh).positions,
  };
}

function joltWorld(jolt: typeof JoltModule): JoltModule.JoltInterface {
  const settings = new jolt.JoltSettings();
  const [pairs, layers] = [
    new jolt.ObjectLayerPairFilterTable(1),
    new jolt.BroadPhaseLayerInterfaceTable(1, 1),
  ];
  layers.MapObjectToBroadPhaseLayer(0, new jolt.BroadPhaseLayer(0));
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  return new jolt.JoltInterface(settings);
}

function joltSheet(
  jolt: typeof JoltModule,
  { positions, indices }: MeshData,
): JoltModule.SoftBodySharedSettings {
  const [sheet, vertex] = [new jolt.SoftBodySharedSettings(), new jolt.SoftBodySharedSettingsVertex()];
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x = 0, y = 0] = positions.subarray(3 * at);
    // Perfectly flat cloth would never buckle.
    vertex.mPosition = new jolt.Float3(x, y, 1e-3 * x * Math.sin(9 * x + 7 * y));
    vertex.mInvMass = x === 0 ? 0 : 1;
    sheet.mVertices.push_back(vertex);
  }
  for (let at = 0; at < indices.length; at += 3) {
    const [a = 0, b = 0, c = 0] = indices.subarray(at);
    sheet.AddFace(new jolt.SoftBodySharedSettingsFace(a, b, c, 0));
  }
  const stiffness = new jolt.SoftBodySharedSettingsVertexAttributes();
  Object.assign(stiffness, { mCompliance: 0, mShearCompliance: SOFT, mBendCompliance: SOFT });
  stiffness.mLRAType = jolt.SoftBodySharedSettings_ELRAType_EuclideanDistance;
  // Cells are oblong, so their diagonals meet the sides well off 45°.
  sheet.CreateConstraints(stiffness, 1, jolt.SoftBodySharedSettings_EBendType_Distance, 0.5);
  sheet.Optimize();
  sheet.AddRef();
  return sheet;
}

/** Each call replaces the last flag with a new one at rest. */
function joltFlags(jolt: typeof JoltModule, rest: MeshData): (iterations: number) => Simulation {
  const [world, sheet] = [joltWorld(jolt), joltSheet(jolt, rest)];
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  let body: JoltModule.Body | undefined;
  return (iterations) => {
    if (body) bodies.RemoveBody(body.GetID());
    const settings = new jolt.SoftBodyCreationSettings(
      sheet,
      new jolt.RVec3(0, 0, 0),
      new jolt.Quat(0, 0, 0, 1),
      0,
    );
    Object.assign(settings, { mNumIterations: iterations, mUpdatePosition: false, mAllowSleeping: false });
    settings.mLinearDamping = 0.8;
    body = bodies.CreateSoftBody(settings);
    bodies.AddBody(body.GetID(), jolt.EActivation_Activate);
    const motion = jolt.castObject(body.GetMotionProperties(), jolt.SoftBodyMotionProperties);
    const position = (_: unknown, at: number) => {
      const point = motion.GetVertex(at).mPosition;
      return [point.GetX(), point.GetY(), point.GetZ()];
    };
    return {
      step: () => world.Step(STEP, 1),
      positions: () => Array.from({ length: SIDE * SIDE }, position).flat(),
    };
  };
}

/** Over two seconds of falling in still air: the threads' mean stretch, and the particles' mean height. */
function fall(flag: Simulation): { stretch: number; height: number } {
  let [stretch, threads, height, particles] = [0, 0, 0, 0];
  for (let frame = 0; frame < 120; frame++) {
    flag.step(0);
    if (frame % 4 !== 3) continue;
    const positions = Array.from(flag.positions());
    const measure = (from: number, to: number, length: number) => {
      const span = [0, 1, 2].map(
        (axis) => Number(positions[3 * to + axis]) - Number(positions[3 * from + axis]),
      );
      stretch += Math.max(0, Math.hypot(...span) / length - 1);
      threads++;
    };
    for (let at = 0; at < SIDE * SIDE; at++, particles++) {
      if (at % SIDE > 0) measure(at - 1, at, FLAG.width / FLAG.columns);
      if (at >= SIDE) measure(at - SIDE, at, FLAG.height / FLAG.rows);
      height += Number(positions[3 * at + 1]);
    }
  }
  return { stretch: stretch / threads, height: height / particles };
}

export async function cloth(): Promise<Race[]> {
  const rest = new ClothInstance(ClothTemplate.fromFlag(FLAG)).pose();
  // Only the build with threads has SIMD.
  const builds = [await import("jolt-physics/wasm"), await import("jolt-physics/wasm-multithread")];
  const makers = await Promise.all(builds.map(async (build) => joltFlags(await build.default(), rest)));
  const [ours, make] = [fall(ourFlag()), makers[0] as (iterations: number) => Simulation];
  let iterations = 1;
  while (fall(make(iterations + 1)).stretch > ours.stretch)
    assert(++iterations < 100, "Jolt is never as stiff");
  const peer = fall(make(iterations));
  assert(Math.abs(peer.height - ours.height) < 0.15, `the flags hang at ${ours.height} and ${peer.height} m`);

  const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
  const input = `stretch ${percent(ours.stretch)}; Jolt ${percent(peer.stretch)} at ${iterations} its`;
  const races = makers.map((make) => race(input, ourFlag().step, make(iterations).step));
  return races.sort((a, b) => a.peer - b.peer).slice(0, 1);
}
