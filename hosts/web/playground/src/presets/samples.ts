// The files that presets name. Each is made when it is first needed.

import type { Table } from "../recipe/value.ts";

type Make = (build: (mesh: Table) => Promise<ArrayBuffer>) => BlobPart | Promise<BlobPart>;

/** Points between double spaces, which takes one line where nested lists would take one each. */
function pairs(numbers: string): number[][] {
  return numbers.split("  ").map((pair) => pair.split(" ").map(Number));
}

const UP = [0, 1, 0];

export const FLAT_SHADED = { op: "normals", "crease-angle": 0 };

const HILLS: Table = {
  shape: "grid",
  width: 30,
  height: 26,
  columns: 45,
  rows: 39,
  plane: "xz",
  material: { color: "#3f5c58", roughness: 1 },
  operations: [
    { op: "ripple", amplitude: 0.5, wavelength: 11, along: [1, 0, 0.6], direction: UP },
    { op: "ripple", amplitude: 0.4, wavelength: 8, along: [-0.4, 0, 1], direction: UP },
    { op: "noise", amplitude: 0.16, wavelength: 2.5 },
    FLAT_SHADED,
  ],
};

const WALLS = [
  { polygon: pairs("1.2 -1.6  5 -1.6  5 0.6  4.5 0.6  4.5 -1.1  1.2 -1.1") },
  { polygon: pairs("-11.5 3.4  -8.5 1.8  -8.25 2.25  -11.25 3.85") },
  { center: [-2.4, 1.8], radius: 0.7 },
  { center: [7.5, 6.2], radius: 0.7 },
];

export const GEAR: Table = {
  shape: "compound",
  parts: [
    { shape: "disc", radius: 0.75 },
    { shape: "pinwheel", radius: 0.95, blades: 10, coverage: 0.35 },
    { shape: "disc", radius: 0.35, combine: "difference" },
  ],
  grow: 0.04,
  extrude: 0.3,
};

/** A trefoil. */
export const KNOT: Table = {
  shape: "tube",
  path: Array.from({ length: 18 }, (_, step) => {
    const turn = (step * Math.PI) / 9;
    const [x, y] = [Math.sin, Math.cos].map((wave, axis) => wave(turn) + (axis ? -2 : 2) * wave(2 * turn));
    return [x, y, -Math.sin(3 * turn)].map((units = 0) => Math.round(40 * units) / 100 + 0);
  }),
  smooth: true,
  closed: true,
  radius: 0.2,
  segments: 144,
  sides: 16,
};

export const GOBLET: Table = {
  shape: "revolve",
  profile: pairs(
    "0.36 0  0.33 0.05  0.1 0.13  0.06 0.3  0.1 0.42  0.07 0.52  0.26 0.64  0.39 0.8  0.45 1  0.46 1.25  0.42 1.25  0.4 1  0.32 0.8  0 0.66",
  ),
  segments: 32,
};

export const SHIELD = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 110">
  <path fill-rule="evenodd" d="M50 2C62 11 78 15 94 15C96 60 84 92 50 108C16 92 4 60 6 15C22 15 38 11 50 2Z
    M57 20L29 60H47L42 90L72 47H53Z"/>
</svg>
`;

function crest(): Promise<Blob> {
  const canvas = new OffscreenCanvas(768, 512);
  const context = canvas.getContext("2d");
  const paint = (color: string, path: string) => {
    if (context) context.fillStyle = color;
    context?.fill(new Path2D(path));
  };
  paint("#1f4fa8", "M0 0h768v512H0z");
  paint("#f4efe4", "M0 216h768v80H0z");
  paint("#e2405b", "M0 236h768v40H0z");
  paint("#1f4fa8", "M270 76l156 90v180l-156 90l-156-90V166z");
  paint("#ffd089", "M270 106l130 75l-130 75l-130-75z");
  paint("#ffb142", "M140 181l130 75v150l-130-75z");
  paint("#dd8418", "M400 181v150l-130 75V256z");
  return canvas.convertToBlob();
}

export const SAMPLES: ReadonlyMap<string, Make> = new Map<string, Make>([
  ["hills.glb", (build) => build(HILLS)],
  ["walls.json", () => JSON.stringify(WALLS)],
  ["crest.png", crest],
  ["shield.svg", () => SHIELD],
  ["knot.glb", (build) => build({ ...KNOT, segments: 72, sides: 10 })],
  ["goblet.glb", (build) => build({ ...GOBLET, segments: 16 })],
  ["gear.glb", (build) => build({ ...GEAR, tolerance: 0.01 })],
  [
    "banner.glb",
    (build) => build({ flag: "wave", columns: 18, rows: 12, material: { texture: "crest.png" } }),
  ],
]);
