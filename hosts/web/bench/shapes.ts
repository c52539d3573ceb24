// Positions, normals, UVs and indices in a BufferGeometry. three.js has no way to refill one, and is spared bounds.
import assert from "node:assert";
import { shape } from "meshwright";
import { into } from "meshwright/three";
import { BufferGeometry, CircleGeometry, PlaneGeometry, RingGeometry } from "three";
import { areaOf } from "./area.ts";
import { type Race, race } from "./timing.ts";

type Make = (call: number) => BufferGeometry;

function compare(input: string, ours: Make, peer: Make): Race {
  const [made, theirs] = [ours(5), peer(5)];
  assert.deepEqual(Object.keys(made.attributes).sort(), Object.keys(theirs.attributes).sort());
  assert.equal(made.index?.count, theirs.index?.count);
  assert(Math.abs(areaOf(made) / areaOf(theirs) - 1) < 1e-5, `${input} differs in area`);
  return race(input, ours, peer);
}

const size = (call: number) => 2 + (call & 63) / 64;

export function shapes(): Race[] {
  const [disc, ring, grid] = [new BufferGeometry(), new BufferGeometry(), new BufferGeometry()];
  return [
    compare(
      "disc, 64 segments",
      (call) => shape({ type: "disc", radius: size(call) }, { segments: 64 }, into(disc)),
      (call) => new CircleGeometry(size(call), 64),
    ),
    compare(
      "ring, 64 segments",
      (call) => shape({ type: "ring", radius: size(call), innerRadius: 1 }, { segments: 64 }, into(ring)),
      (call) => new RingGeometry(1, size(call), 64),
    ),
    compare(
      "grid, 32 × 32 cells",
      (call) => shape({ type: "grid", width: size(call), height: 1, columns: 32, rows: 32 }, {}, into(grid)),
      (call) => new PlaneGeometry(size(call), 1, 32, 32),
    ),
  ];
}
