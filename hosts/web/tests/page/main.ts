// Scenes for the tests to look at, on WebGL 2 with every extension withheld.
import * as mw from "meshwright";
import * as mw3 from "meshwright/three";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { oblique, overhead, SIZE } from "./cameras.ts";

const canvas = document.body.appendChild(document.createElement("canvas"));
const gl = canvas.getContext("webgl2", {
  preserveDrawingBuffer: true,
  antialias: false,
}) as WebGL2RenderingContext;
gl.getExtension = () => null;

const calls = { createBuffer: 0, deleteBuffer: 0, bufferData: 0, bufferSubData: 0 };
for (const name of Object.keys(calls) as (keyof typeof calls)[]) {
  const original = gl[name];
  Reflect.set(gl, name, (...parameters: unknown[]) => {
    calls[name]++;
    return Reflect.apply(original, gl, parameters);
  });
}

const renderer = new THREE.WebGLRenderer({ canvas, context: gl });
renderer.setSize(SIZE, SIZE);
renderer.setClearColor("black", 1);
renderer.shadowMap.enabled = true;

function draw(camera: THREE.Camera, ...objects: THREE.Object3D[]): string {
  renderer.render(new THREE.Scene().add(...objects), camera);
  if (gl.getError() !== gl.NO_ERROR) throw new Error("WebGL reported an error");
  return canvas.toDataURL();
}

const WHITE_WIRES: mw.WireShading = { color: new THREE.Color("white"), width: 6, backOpacity: 1 };
const FLAG: mw.Flag = { width: 1.2, height: 0.8 };

function litWithShadows(flag: THREE.Mesh): string {
  const [sun, lamp] = [new THREE.DirectionalLight("red", 3), new THREE.PointLight("lime", 9)];
  sun.position.set(1, 1, 3);
  lamp.position.set(-0.5, 0.5, 1.5);
  const wall = new THREE.Mesh(
    new THREE.PlaneGeometry(9, 9).translate(0, 0, -0.8),
    new THREE.MeshStandardMaterial(),
  );
  flag.position.set(-0.6, -0.4, 0);
  wall.receiveShadow = flag.castShadow = sun.castShadow = lamp.castShadow = true;
  return draw(oblique, flag, wall, sun, lamp);
}

const scenes = {
  wireCube(mode: mw.WireMode) {
    const cube = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial({ visible: false }));
    return draw(
      oblique,
      cube.add(mw3.wireframeOf(cube, {}, new mw3.WireMaterial({ ...WHITE_WIRES, mode }).clone())),
    );
  },

  /** A red cube that a morph target doubles and a bone brings to the origin, with its wires over it. */
  skinnedCube() {
    const geometry = new THREE.BoxGeometry(0.5, 0.5, 0.5).translate(0, 0.1, 0);
    geometry.morphAttributes.position = [
      new THREE.BoxGeometry().translate(0, 0.4, 0).getAttribute("position"),
    ];
    geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(new Array(96).fill(0), 4));
    geometry.setAttribute("skinWeight", new THREE.Float32BufferAttribute(new Array(96).fill(0.25), 4));
    const [cube, bone] = [
      new THREE.SkinnedMesh(geometry, new THREE.MeshBasicMaterial({ color: "red" })),
      new THREE.Bone(),
    ];
    cube.add(bone).bind(new THREE.Skeleton([bone]));
    cube.add(mw3.wireframeOf(cube, {}, new mw3.WireMaterial(WHITE_WIRES)));
    cube.morphTargetInfluences = [1];
    bone.position.y = -0.4;
    return draw(oblique, cube);
  },

  /** It needs all three modules. */
  async recipeCube() {
    await mw3.operateOn(new THREE.BoxGeometry(), [{ type: "weld" }]);
    const { buildRecipe } = await import("meshwright/recipes");
    const cube = { shape: "rectangle", extrude: 1, operations: [{ op: "wireframe", look: "keep" }] };
    const [built] = (await buildRecipe({ version: 1, meshes: { cube } })).meshes;
    const { scene } = await new GLTFLoader().parseAsync(built?.bytes.buffer as ArrayBuffer, "");
    scene.traverse((object) =>
      Object.assign(object, { material: new mw3.WireMaterial(WHITE_WIRES, { uvSet: 1 }) }),
    );
    return draw(oblique, scene);
  },

  /** A disc of radius 8 on a slope, behind a wall from (−2, −4) to (2, −4), after many other sizes. */
  indicator(dashSpacing: number) {
    const colors = { color: [0, 1, 0, 1], fillColor: [1, 0, 0, 1], borderColor: [0, 0, 1, 1] };
    const material = new mw3.IndicatorMaterial({
      ...colors,
      borderWidth: 0.8,
      borderUnit: "metres",
      dashSpacing,
    });
    material.progress = 0.25;
    const slope = new THREE.PlaneGeometry(30, 30, 9, 9).rotateX(0.3 - Math.PI / 2);
    const terrain = new THREE.Mesh(slope, new THREE.MeshBasicMaterial({ color: "black" }));
    const [ground, cast, mesh] = [mw3.groundOf(terrain), new mw.Cast(), new THREE.Mesh(undefined, material)];
    const walls = new mw.Walls([
      { type: "polyline", points: [new THREE.Vector2(-2, -4), new THREE.Vector2(2, -4)] },
    ]);
    const buffers: number[] = [];
    const pictures = [1, 3, 0, 12, 2, 8].map((radius) => {
      cast.update({ shape: { type: "disc", radius } }, walls);
      cast.drape(ground, { shading: material.shading }, mw3.into(mesh.geometry));
      const picture = draw(overhead, terrain, mesh);
      buffers.push(calls.createBuffer - calls.deleteBuffer);
      return picture;
    });
    return { picture: String(pictures.at(-1)), buffers };
  },

  /** One moment after a day, from the shader and from the CPU, and the flag at rest. */
  flag(kind: "wave" | "sway") {
    const [waving, swaying] = [
      new mw.WavingFlag(FLAG),
      new mw.SwayingFlag(FLAG, { amplitude: 0.3, rateTo: 300 }),
    ];
    const [motion, time] = [kind === "wave" ? waving : swaying, 86_400.7];
    const shaded = new mw3.FlagMesh(new mw3.FlagMaterial(motion, { color: "gray" }).clone());
    shaded.setFlagAt(0, 0.25, 3);
    shaded.material.time = time;
    const posed =
      kind === "wave"
        ? waving.pose(time, { phase: 0.25, wind: 3 }, mw3.into())
        : swaying.pose(time + 1, mw3.into());
    const stock = new THREE.MeshStandardMaterial({ color: "gray", side: THREE.DoubleSide });
    return [shaded, new THREE.Mesh(posed, stock), new THREE.Mesh(motion.rest(mw3.into()), stock)].map(
      litWithShadows,
    );
  },

  /** What the second frame of 10,000 flags asks of WebGL. */
  crowd() {
    const flags = new mw3.FlagMesh(new mw3.FlagMaterial(new mw.WavingFlag({ columns: 2, rows: 1 })), 10_000);
    for (let index = 0; index < flags.count; index++) {
      flags.setMatrixAt(index, new THREE.Matrix4().makeTranslation(index % 100, 0, -index / 100));
      flags.setFlagAt(index, index / 7);
    }
    draw(overhead, flags);
    const before = calls.bufferData + calls.bufferSubData;
    flags.material.time = 1;
    draw(overhead, flags);
    const { calls: draws, triangles } = renderer.info.render;
    return { uploads: calls.bufferData + calls.bufferSubData - before, draws, triangles };
  },
};

export type Scenes = typeof scenes;

Object.assign(globalThis, { scenes: mw.init().then(() => scenes) });
