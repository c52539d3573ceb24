// Ways to look into a mesh. Each is drawn by a twin of the surface, so it follows skins and morphs.

import * as three from "three";
import type { Overlay } from "../recipe/document.ts";
import type { Model, Surface } from "./model.ts";

/** More normals than this would only be a fur. */
const MOST_NORMALS = 10_000;

export function addTwin(surface: Surface, material: three.Material, geometry = surface.geometry): void {
  const twin = surface.clone(false);
  Object.assign(twin, { name: "", geometry, material, morphTargetInfluences: surface.morphTargetInfluences });
  twin.matrixAutoUpdate = false;
  twin.matrix.identity();
  twin.renderOrder = 1;
  surface.add(twin);
}

/** Numbered squares, which show stretching, turning and mirroring. The hue follows U, and darkens along V. */
function checker(): three.Texture {
  const [cells, side] = [8, 128];
  const canvas = new OffscreenCanvas(cells * side, cells * side);
  const context = canvas.getContext("2d");
  if (context)
    Object.assign(context, {
      font: "600 46px Inter, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
  for (let cell = 0; context && cell < cells * cells; cell++) {
    const [column, row] = [cell % cells, Math.floor(cell / cells)];
    context.fillStyle = `hsl(${195 + 24 * column} 75% ${((column + row) % 2 ? 46 : 64) - 2 * row}%)`;
    context.fillRect(column * side, row * side, side, side);
    context.fillStyle = "#ffffffe0";
    context.fillText(`${"ABCDEFGH"[column]}${row + 1}`, (column + 0.5) * side, (row + 0.52) * side);
  }
  const repeat = { wrapS: three.RepeatWrapping, wrapT: three.RepeatWrapping };
  return Object.assign(new three.CanvasTexture(canvas), repeat, {
    flipY: false,
    anisotropy: 4,
    colorSpace: three.SRGBColorSpace,
  });
}

function edgeMaterial(under: three.Material): three.Material {
  const color =
    "color" in under && under.color instanceof three.Color ? under.color : new three.Color("white");
  const isLight = under.alphaTest === 0 && !under.transparent && color.r + 2 * color.g > 0.4;
  return new three.MeshBasicMaterial({
    color: isLight ? "#0b0e13" : "white",
    opacity: 0.55,
    transparent: true,
    wireframe: true,
  });
}

type Attribute = three.BufferAttribute | three.InterleavedBufferAttribute;

/** Each normal is a triangle of no area, drawn as wires, since three.js skins meshes but not lines. */
function addNormals(surface: Surface, length: number, stride: number): void {
  const { attributes, morphAttributes, morphTargetsRelative } = surface.geometry;
  if (!attributes.normal) return;
  const count = 2 * Math.ceil(attributes.normal.count / stride);
  const doubled = (from: Attribute) => {
    const size = from.itemSize;
    const value = (_: unknown, at: number) =>
      from.getComponent(Math.floor(at / size / 2) * stride, at % size);
    return new three.BufferAttribute(Float32Array.from({ length: count * size }, value), size);
  };
  const geometry = Object.assign(new three.BufferGeometry(), { morphTargetsRelative });
  for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, doubled(attribute));
  for (const name of ["position", "normal"] as const) {
    const targets = morphAttributes[name];
    if (targets) geometry.morphAttributes[name] = targets.map(doubled);
  }
  const reach = length / surface.matrixWorld.getMaxScaleOnAxis();
  geometry.setAttribute(
    "reach",
    new three.BufferAttribute(
      Float32Array.from({ length: count }, (_, at) => (at % 2) * reach),
      1,
    ),
  );
  geometry.setIndex(
    Array.from({ length: 1.5 * count }, (_, at) => 2 * Math.floor(at / 3) + Number(at % 3 === 1)),
  );

  // Only a lit material works out normals.
  const material = new three.MeshLambertMaterial({ color: "black", emissive: "#5fe3ff", wireframe: true });
  material.onBeforeCompile = (shader) => {
    const displace = "transformed += normalize(objectNormal) * reach;";
    shader.vertexShader = `attribute float reach;\n${shader.vertexShader.replace("#include <displacementmap_vertex>", displace)}`;
  };
  addTwin(surface, material, geometry);
}

export function addOverlays({ surfaces, bounds }: Model, show: readonly Overlay[]): void {
  const map = show.includes("uvs") ? checker() : undefined;
  const vertices = surfaces.reduce((sum, { geometry }) => sum + geometry.getAttribute("position").count, 0);
  const size = bounds.getSize(new three.Vector3()).length();
  for (const surface of surfaces) {
    if (map) {
      const look = surface.geometry.hasAttribute("uv") ? { map } : { color: "#59616e" };
      surface.material = new three.MeshStandardMaterial({ ...look, side: surface.material.side });
    }
    // Lines win over the faces that they lie on.
    const behindLines = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 };
    Object.assign(surface.material, behindLines);
    if (show.includes("backs")) {
      surface.material.side = three.FrontSide;
      addTwin(
        surface,
        new three.MeshStandardMaterial({
          ...behindLines,
          polygonOffsetFactor: 2,
          color: "#ff2d78",
          side: three.BackSide,
        }),
      );
    }
    if (show.includes("edges")) addTwin(surface, edgeMaterial(surface.material));
    if (show.includes("normals")) addNormals(surface, 0.04 * size, Math.ceil(vertices / MOST_NORMALS));
  }
}
