// Files coming in and going out.

import type { Shelf } from "../build/shelf.ts";
import { PRESETS } from "../presets/presets.ts";
import { type Mode, modeOf } from "../recipe/document.ts";
import { meshOfRecipe } from "../recipe/open.ts";
import { type Path, type Table, without, withValue } from "../recipe/value.ts";

/** In the order of which counts, when files of several kinds come together. */
const KINDS = {
  recipe: /\.toml$/i,
  model: /\.(glb|gltf|obj|ply|stl|fbx)$/i,
  outline: /\.(svg|json)$/i,
  image: /\.(png|jpe?g)$/i,
};

export function chooseFiles(use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => use([...(input.files ?? [])]);
  input.click();
}

export function save(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file that the others only go with. */
export function mainFile(files: readonly File[]): File | undefined {
  return Object.values(KINDS).flatMap((kind) => files.filter(({ name }) => kind.test(name)))[0] ?? files[0];
}

/** The mesh that uses a dropped file: the one in hand if it can, or else the one in the tab that can. */
export async function placeFile(
  file: File,
  mesh: Table,
  shelf: Shelf,
  lastOf: (mode: Mode) => Table,
): Promise<Table> {
  const { name } = file;
  if (KINDS.recipe.test(name)) return meshOfRecipe(await file.text());
  const mode = modeOf(mesh);
  const put = (table: Table, path: Path) => withValue(table, path, name);
  if (KINDS.model.test(name)) {
    if (mode !== "indicator") return put(lastOf("model"), ["model"]);
    // The sample's walls and the caster's place suit only the sample's hills.
    const isSample = (key: string) => shelf.isSample(mesh[key]);
    return put(without(mesh, [...(isSample("terrain") ? ["at"] : []), ...["walls"].filter(isSample)]), [
      "terrain",
    ]);
  }
  if (KINDS.image.test(name)) {
    // A colour would tint the image.
    return put(withValue(mode === "model" ? lastOf("flag") : mesh, ["material", "color"], undefined), [
      "material",
      "texture",
    ]);
  }
  if (mode === "indicator" && /\.json$/i.test(name)) return put(mesh, ["walls"]);
  const traced = [mesh, ...PRESETS.map((preset) => preset.mesh)].filter((each) => "file" in each);
  const outline = traced.find((each) => modeOf(each) === mode) ?? traced[0];
  if (outline && KINDS.outline.test(name)) return put(outline, ["file"]);
  throw new Error("drop a model, a PNG or JPEG image, an SVG outline, JSON rings or walls, or a TOML recipe");
}
