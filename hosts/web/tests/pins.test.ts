// The scenes of `determinism/src/hosts.rs`, made by calls from JavaScript.
import { readFileSync } from "node:fs";
import * as mw from "meshwright";
import { expect, test } from "vitest";
import { inRepository } from "./support.ts";

await mw.init();

/** 64-bit FNV-1a, over little-endian bytes. */
class Digest {
  value = 0xcbf29ce484222325n;

  bytes({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
    for (const byte of new Uint8Array(buffer, byteOffset, byteLength)) {
      this.value = BigInt.asUintN(64, (this.value ^ BigInt(byte)) * 0x100000001b3n);
    }
  }

  numbers(numbers: Iterable<number | boolean>): void {
    this.bytes(BigUint64Array.from(Array.from(numbers, BigInt)));
  }

  floats(floats: number[]): void {
    this.bytes(Float32Array.from(floats));
  }

  mesh(mesh: mw.MeshData): void {
    for (const stream of [mesh.positions, mesh.normals, mesh.tangents, ...mesh.uvs, mesh.indices]) {
      this.bytes(stream);
    }
    this.numbers(mesh.submeshes.map(({ start, count }) => (start + count) / 3));
  }
}

const scatter = (index: number) => ((index * index * 31) % 257) / 128 - 1;

/** Points from their x and y in turn. */
const points = (...flat: number[]) =>
  Array.from({ length: flat.length / 2 }, (_, at) => flat.slice(2 * at, 2 * at + 2));

const OUTLINES: mw.Shape[] = [
  { type: "sector", radius: 9.1, angle: 101.3 },
  { type: "arc", radius: 8.3, innerRadius: 3.1, angle: 263, startAngle: 17 },
  { type: "polygon", rings: [points(-4, -3, 6.5, -1, 1, 1.5, 2, 7)] },
  {
    type: "compound",
    grow: 0.3,
    parts: [
      { shape: { type: "disc", radius: 5 } },
      {
        shape: { type: "ellipse", radiusX: 3, radiusY: 1.7 },
        at: [2.5, 1.1],
        yaw: 33,
        combine: "difference",
      },
    ],
  },
];

function casts(): mw.Cast[] {
  const walls = new mw.Walls([
    { type: "polyline", points: points(-3, -4, -1, -5, 0.5, -4.5) },
    { type: "polygon", points: points(-5, 0.5, -4, 0.5, -4, -1.5) },
    { type: "pillar", center: [2, -2.5], radius: 0.6 },
  ]);
  return OUTLINES.map((shape) => new mw.Cast({ shape, at: [0.25, 0.1, -0.5], yaw: 58.3, above: 1.2 }, walls));
}

const flag = (pins: mw.Pins): mw.Flag => ({ width: 1.7, columns: 13, rows: 9, cut: "swallowtail", pins });

const SCENES: Record<string, (digest: Digest) => void> = {
  shapes(digest) {
    const ground: mw.ShapeOptions = { plane: "xz", pivot: [0.3, 0.1] };
    for (const shape of OUTLINES) {
      for (const options of [{}, ground, { extrude: 0.7, tangents: true, segments: 37 }]) {
        digest.mesh(mw.shape(shape, options));
      }
    }
  },

  indicators(digest) {
    const heights = Float32Array.from({ length: 17 * 17 }, (_, index) => scatter(index));
    const field = { heights, rowLength: 17, origin: [-12, 0, -10], spacing: [1.5, 1.25] };
    const [hills, mesh] = [mw.Ground.fromHeightfield({ ...field, diagonal: "anti" }), new mw.MeshData()];
    for (const cast of casts()) {
      digest.mesh(cast.mesh({}, mesh));
      digest.mesh(cast.drape(hills, { border: 0.3, progress: "radial" }, mesh));
    }
  },

  hits(digest) {
    const place = (index: number) => [
      10 * scatter(index),
      2 * scatter(index + 50),
      10 * scatter(index + 100),
    ];
    const radius = (index: number) => (index % 4) * 0.25;
    const targets = Array.from({ length: 101 }, (_, index) => [...place(index), radius(index)]).flat();
    for (const cast of casts()) {
      digest.numbers(cast.hitsAll(targets));
      for (let index = 0; index < 100; index++) {
        digest.floats([cast.distance(place(index)), ...cast.nearestOutside(place(index), radius(index))]);
        digest.numbers([cast.hitsMoving(place(index), place(index + 1), radius(index))]);
      }
    }
  },

  motion(digest) {
    digest.mesh(new mw.SwayingFlag(flag("top")).pose(1.37));
    const waving = new mw.WavingFlag(flag("left")).pose(86400.77, { phase: 0.31, wind: 2.3 });
    digest.mesh(waving);
    const angle: mw.Tween = { to: 77, ease: "in-out-back", looping: "yoyo" };
    digest.floats([mw.tween(angle, 1.37)]);
    digest.mesh(mw.deform(waving, [{ type: "bend", angle }, { type: "noise" }], 0.37));
  },

  cloth(digest) {
    const surroundings = { wind: [7, 0, 2], colliders: [{ at: [1.1, 0.4, 0.1], radius: 0.23 }] };
    const [cloth, mesh] = [
      new mw.ClothInstance(mw.ClothTemplate.fromFlag(flag("left")), 3),
      new mw.MeshData(),
    ];
    for (let frame = 1; frame <= 60; frame++) {
      const moved = frame / 256;
      cloth.moveTo({ position: [moved, 0, -moved], rotation: [0, moved, 0, 1] });
      cloth.advance(1 / 64, surroundings);
      cloth.pose(mesh);
    }
    digest.mesh(mesh);
  },

  wireframes(digest) {
    for (const shape of OUTLINES) {
      const wired = mw.wireframe(mw.shape(shape, { extrude: 0.7 }));
      digest.numbers(wired.sourceVertices);
      digest.mesh(wired);
    }
  },
};

test("every scene has its pinned bits", () => {
  const lines = Object.entries(SCENES).map(([name, scene]) => {
    const digest = new Digest();
    scene(digest);
    return `${name} ${digest.value.toString(16).padStart(16, "0")}\n`;
  });
  expect(lines.join("")).toBe(readFileSync(inRepository("determinism/host-pins.txt"), "utf8"));
});

test("the determinism hash is the library's", () => {
  const source = readFileSync(inRepository("crates/meshwright/src/lib.rs"), "utf8");
  const written = /DETERMINISM_HASH: u64 = (\w+);/.exec(source)?.[1];
  expect(mw.determinismHash()).toBe(BigInt(String(written).replaceAll("_", "")));
});
