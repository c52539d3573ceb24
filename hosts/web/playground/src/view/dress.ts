// A built mesh as the view shows it: with the file's own materials or the package's shaders, and any overlays.

import { init } from "meshwright";
import { IndicatorMaterial, WireMaterial } from "meshwright/three";
import * as three from "three";
import type { Document } from "../recipe/document.ts";
import { isTableList, type Table } from "../recipe/value.ts";
import { colorBytes } from "./color.ts";
import { Model, type Surface } from "./model.ts";
import { addOverlays, addTwin } from "./overlays.ts";

const CAST_SECONDS = 1.8;

type Rgba = [number, number, number, number];

function linear(css: string): Rgba {
  const [red = 0, green = 0, blue = 0, alpha = 0] = colorBytes(css, "white").map((byte) => byte / 255);
  const { r, g, b } = new three.Color().setRGB(red, green, blue, three.SRGBColorSpace);
  return [r, g, b, alpha];
}

/** The operation that labels a mesh's faces for the wire shader. */
function labelling({ operations }: Table): Table | undefined {
  const last = isTableList(operations) ? operations.findLast(({ op }) => op === "wireframe") : undefined;
  return last?.look === "lines" ? undefined : last;
}

export function hasShader(mesh: Table): boolean {
  return labelling(mesh) !== undefined || ("indicator" in mesh && "progress" in mesh);
}

function shadeWires(surface: Surface, { look, color, fill, "uv-set": given }: Table): void {
  const colors = {
    ...(typeof color === "string" && { color: linear(color) }),
    ...(typeof fill === "string" && { fillColor: linear(fill) }),
  };
  if (look !== "keep") {
    surface.material = new WireMaterial(colors, { uvSet: 0 });
    return;
  }
  // Labels that are not given a set go in the first free one, which is then the last.
  const sets = Object.keys(surface.geometry.attributes).filter((name) => /^(uv|texcoord_)\d*$/.test(name));
  addTwin(surface, new WireMaterial(colors, { uvSet: Number(given ?? sets.length - 1) }));
}

/** Fills the area over and over, as while a spell is cast. A border that is part of the mesh keeps its own look. */
function shadeIndicator({ surfaces: [area], effects }: Model): void {
  if (
    !(
      area?.material instanceof three.MeshBasicMaterial ||
      area?.material instanceof three.MeshStandardMaterial
    )
  )
    return;
  const { color, opacity } = area.material;
  const tint = (alpha: number): Rgba => [color.r, color.g, color.b, alpha];
  const material = new IndicatorMaterial({
    color: tint(opacity / 2),
    fillColor: tint(opacity),
    borderColor: tint(1),
  });
  area.material = material;
  effects.push((seconds) => {
    material.progress = (seconds / CAST_SECONDS + 0.6) % 1;
  });
}

export async function dress(glb: ArrayBuffer, { mesh, show }: Document): Promise<Model> {
  const model = await Model.load(glb);
  if (show.includes("shader") && hasShader(mesh)) {
    await init();
    const wires = labelling(mesh);
    if (wires) for (const surface of model.surfaces) shadeWires(surface, wires);
    else shadeIndicator(model);
  }
  addOverlays(model, show);
  return model;
}
