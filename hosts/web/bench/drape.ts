// A 10 m square on hills of a million triangles. Our index is built beforehand; DecalGeometry has none.
import assert from "node:assert";
import { Cast } from "meshwright";
import { groundOf, into } from "meshwright/three";
import { BufferGeometry, Euler, MathUtils, Mesh, PlaneGeometry, Vector3 } from "three";
import { DecalGeometry } from "three/addons/geometries/DecalGeometry.js";
import { areaOf } from "./area.ts";
import { type Race, race } from "./timing.ts";

const CELLS = 708;

function hills(): Mesh {
  const geometry = new PlaneGeometry(CELLS / 2, CELLS / 2, CELLS, CELLS).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute("position");
  for (let at = 0; at < position.count; at++) {
    position.setY(at, 2 * Math.sin(0.21 * position.getX(at)) * Math.cos(0.17 * position.getZ(at)));
  }
  geometry.computeVertexNormals();
  return new Mesh(geometry);
}

const place = (call: number) => new Vector3(((call * 37) % 300) - 150.1, 0, ((call * 53) % 300) - 149.7);
const yaw = (call: number) => (call * 7 + 20) % 360;

export function drape(): Race[] {
  const terrain = hills();
  const [ground, cast, geometry] = [groundOf(terrain), new Cast(), new BufferGeometry()];
  const ours = (call: number) => {
    cast.update({ shape: { type: "rectangle", width: 10, height: 10 }, at: place(call), yaw: yaw(call) });
    return cast.drape(ground, {}, into(geometry));
  };
  const peer = (call: number) => {
    const down = new Euler(-Math.PI / 2, MathUtils.degToRad(yaw(call)), 0, "YXZ");
    return new DecalGeometry(terrain, place(call), down, new Vector3(10, 10, 20));
  };
  assert(Math.abs(areaOf(ours(3)) / areaOf(peer(3)) - 1) < 1e-4, "the decals differ in area");
  return [race("10 m square, 800 of 1M triangles", ours, peer)];
}
