// The gallery. The first of each mode is where its tab starts, and the first of each form is where that form does.

import { type Document, modeOf, type Overlay, sourcesOf } from "../recipe/document.ts";
import { type Form, formIn, isCommon, type Parameter, unitOf } from "../recipe/schema.ts";
import { isList, type Table, type Value, withValue } from "../recipe/value.ts";
import { FLAT_SHADED, GEAR, GOBLET, KNOT } from "./samples.ts";

export interface Preset extends Document {
  title: string;
}

function preset(title: string, mesh: Table, ...show: Overlay[]): Preset {
  return { title, mesh, show };
}

function paint(color: string): Table {
  return { material: { color } };
}

function spell(color: string, rest: Table = {}): Table {
  const placed = { at: [0, 0.3, 7.5], terrain: "hills.glb", walls: "walls.json", border: 0.14 };
  return { ...placed, ...rest, material: { color, alpha: 0.45 } };
}

function wires(model: string, look: Table): Table {
  return { model, operations: [{ op: "wireframe", ...look }] };
}

const ON_A_POLE = { "pole-length": 1.7, material: { texture: "crest.png" } };
const MIDDLE = { at: [0, 0.3, 2] };

const SHAPES: [Preset, ...Preset[]] = [
  preset(
    "Gauge",
    { shape: "arc", "inner-radius": 0.6, angle: 270, segments: 36, extrude: 0.25, ...paint("#ffb142") },
    "edges",
  ),
  preset("Star", { shape: "star", points: 5, "inner-radius": 0.48, extrude: 0.25, ...paint("#ffd84a") }),
  preset("Gear", { ...GEAR, material: { color: "#dfe7f2", metallic: 0.5, roughness: 0.4 } }),
  preset("SVG outline", {
    shape: "polygon",
    file: "shield.svg",
    size: 2,
    strokes: true,
    extrude: 0.2,
    ...paint("#3fc8f4"),
  }),
  preset("Polar UVs", { shape: "ring", "inner-radius": 0.45, uv: "polar" }, "uvs"),
  preset("Pinwheel", { shape: "pinwheel", blades: 6, ...paint("#f783c9") }, "edges"),
  preset("Route", {
    shape: "stroke",
    points: [
      [-1, -0.8],
      [-1, 0],
      [0, 0],
      [0, 0.8],
      [1, 0.8],
    ],
    width: 0.16,
    join: "round",
    cap: "round",
    dashes: [0.3, 0.26],
    ...paint("#5fe08f"),
  }),
  preset("Selection", {
    shape: "outline",
    parts: [{ shape: "regular-polygon", sides: 6 }],
    width: 0.1,
    dashes: [0.38, 0.12],
    ...paint("#5fd8d0"),
  }),
  preset(
    "Rounded box",
    { shape: "box", width: 1.4, "corner-radius": 0.2, segments: 24, ...paint("#ff7a6b") },
    "edges",
  ),
  preset("Globe", { shape: "sphere", segments: 48 }, "uvs"),
  preset("Boulder", {
    shape: "icosphere",
    divisions: 4,
    ...paint("#b3a89a"),
    operations: [{ op: "noise", amplitude: 0.25, wavelength: 1.1 }, FLAT_SHADED],
  }),
  preset("Knot", { ...KNOT, material: { color: "#b08cff", roughness: 0.3 } }),
  preset("Goblet", { ...GOBLET, material: { color: "#ffc766", metallic: 0.6, roughness: 0.35 } }),
  preset("Pond", {
    shape: "grid",
    width: 2,
    height: 2,
    columns: 56,
    rows: 56,
    plane: "xz",
    material: { color: "#3f9df4", roughness: 0.3 },
    operations: [
      {
        op: "ripple",
        amplitude: 0.09,
        wavelength: 0.4,
        direction: [0, 1, 0],
        fade: 0.5,
        phase: { duration: 1.5, ease: "linear" },
        frames: 24,
      },
    ],
  }),
  preset("Kelp", {
    shape: "grid",
    width: 0.5,
    height: 2,
    columns: 4,
    rows: 24,
    pivot: [0.5, 0],
    material: { color: "#4fd08a", "double-sided": true },
    operations: [
      { op: "taper", amount: 0.4 },
      { op: "twist", angle: 110 },
      { op: "bend", angle: { from: -25, to: 25, duration: 1.6, ease: "in-out-sine", looping: "yoyo" } },
    ],
  }),
];

const SPELLS = [
  preset("Cone", { indicator: "cone", radius: 16.5, angle: 70, ...spell("#ff5a3c", { yaw: 6 }) }),
  preset(
    "Nova",
    { indicator: "disc", radius: 9, ...spell("#3fc8f4", { ...MIDDLE, progress: "radial" }) },
    "shader",
  ),
  preset(
    "Skillshot",
    {
      indicator: "skillshot",
      length: 16,
      radius: 1.2,
      ...spell("#b08cff", { yaw: 3, progress: "lengthwise" }),
    },
    "shader",
  ),
  preset("Shockwave", { indicator: "ring", radius: 9, "inner-radius": 6, ...spell("#ffc247", MIDDLE) }),
  preset(
    "Cleave",
    {
      indicator: "arc",
      radius: 7,
      "inner-radius": 2.5,
      angle: 200,
      ...spell("#ff4f8b", { at: [0, 0.3, 5], progress: "angular" }),
    },
    "shader",
  ),
  preset("Charge", {
    indicator: "arrow",
    length: 14,
    width: 2,
    "head-length": 4,
    "head-width": 5,
    ...spell("#ff9445", { at: [2, 0.3, 8], yaw: 65 }),
  }),
  preset("Crossfire", {
    indicator: "cross",
    length: 22,
    width: 2.4,
    ...spell("#5fe08f", { ...MIDDLE, yaw: 20 }),
  }),
  preset("Whirlwind", { indicator: "pinwheel", radius: 10, blades: 5, ...spell("#5fd8d0", MIDDLE) }),
  preset("Crescent", {
    indicator: "compound",
    parts: [
      { shape: "disc", radius: 8 },
      { shape: "disc", radius: 7, at: [0, -3.5], combine: "difference" },
    ],
    ...spell("#8fb4ff", { at: [0, 0.3, 9] }),
  }),
  preset("Sigil", {
    indicator: "outline",
    parts: [{ shape: "star", radius: 9, "inner-radius": 4.5 }],
    width: 1,
    ...spell("#ffd84a", { at: [0, 0.3, 4] }),
  }),
  preset("SVG ward", {
    indicator: "polygon",
    file: "shield.svg",
    size: 13,
    strokes: true,
    ...spell("#e9edf4", { at: [0, 0.3, 6] }),
  }),
];

const FLAGS = [
  preset("Wave", { flag: "wave", wind: 8, ...ON_A_POLE }),
  preset("Cloth", { flag: "cloth", wind: 8, ...ON_A_POLE }),
  preset("Light air", { flag: "cloth", wind: 2, ...ON_A_POLE, "pole-length": 2.1 }),
  preset("Swallowtail", {
    flag: "wave",
    wind: 9,
    width: 1.8,
    cut: "swallowtail",
    "pole-length": 1.7,
    ...paint("#ffb142"),
  }),
  preset("Pennant", {
    flag: "cloth",
    wind: 12,
    width: 2.2,
    height: 0.7,
    columns: 36,
    rows: 12,
    cut: "pennant",
    "pole-length": 1.3,
    ...paint("#e2405b"),
  }),
  preset("Banner", {
    flag: "sway",
    width: 1,
    height: 2.4,
    columns: 4,
    cut: "swallowtail",
    notch: 0.18,
    amplitude: 0.15,
    "rate-from": -70,
    "rate-to": 70,
    pole: true,
    ...paint("#a78bfa"),
  }),
];

const WIREFRAMES = [
  preset("Quads", wires("knot.glb", { color: "#5fd0ff", fill: "#102236", "line-width": 0.1 })),
  preset("See-through", wires("goblet.glb", { color: "#ffb142", "line-width": 0.08 })),
  preset("Creases", wires("gear.glb", { edges: "creases", color: "#1b2330", fill: "#e9edf4" }), "shader"),
  preset("Animated", wires("banner.glb", { color: "#5fe08f", "line-width": 0.1 })),
  preset("Over its look", wires("banner.glb", { look: "keep" }), "shader"),
  preset("Terrain", wires("hills.glb", { color: "#ff6ad5", fill: "#1b1035", "line-width": 0.12 })),
];

export const PRESETS: readonly [Preset, ...Preset[]] = [...SHAPES, ...SPELLS, ...FLAGS, ...WIREFRAMES];

/** Shapes are about a metre wide by default, which would be lost in the arena. */
const ARENA_SCALE = 6;

function scaled(value: Value): Value {
  if (isList(value)) return value.map(scaled);
  return typeof value === "number" ? Number((ARENA_SCALE * value).toPrecision(6)) : value;
}

/** `mesh` with another source. It keeps its options, and the form's own values start as in its first preset. */
export function withSource(mesh: Table, form: Form): Table {
  const siblings = sourcesOf(modeOf(mesh));
  const sample = PRESETS.find((preset) => formIn([form], preset.mesh))?.mesh;
  const start = (parameter: Parameter) => {
    if (isCommon(parameter, siblings)) return mesh[parameter.name];
    if (sample) return sample[parameter.name];
    return form.key === "indicator" && unitOf(parameter) === "m" && parameter.default
      ? scaled(parameter.default)
      : undefined;
  };
  return form.parameters.reduce((table, each) => withValue(table, [each.name], start(each)), {
    [form.key]: form.name ?? "",
  } as Table);
}
