// What the playground edits: one mesh of a recipe, and how it is looked at.

import { type Form, formsOf } from "./schema.ts";
import { recipeText } from "./toml.ts";
import type { Table } from "./value.ts";

/** The recipe keys that choose a source. Each has a tab. */
export const MODES = ["shape", "indicator", "flag", "model"] as const;
export type Mode = (typeof MODES)[number];

export const OVERLAYS = ["edges", "normals", "uvs", "backs", "shader"] as const;
export type Overlay = (typeof OVERLAYS)[number];

export interface Document {
  mesh: Table;
  show: readonly Overlay[];
}

export function modeOf(mesh: Table): Mode {
  return MODES.find((mode) => mode in mesh) ?? "shape";
}

export function sourcesOf(mode: Mode): Form[] {
  return formsOf("mesh").filter((form) => form.key === mode);
}

/** The mesh's name, as the command line would give it, so that both write the same file. */
export function nameOf(mesh: Table): string {
  const mode = modeOf(mesh);
  const source = mesh[mode];
  return mode !== "flag" && typeof source === "string" ? source : mode;
}

/** The name of its files, without an extension. It is safe on any file system, and never an input's. */
export function stemOf(mesh: Table): string {
  const stem = nameOf(mesh)
    .replace(/\.\w+$/, "")
    .replaceAll(/[^\p{L}\p{N}]+/gu, "-")
    .replaceAll(/^-|-$/g, "")
    .slice(0, 60);
  return modeOf(mesh) === "model" ? `wire-${stem}` : stem || "mesh";
}

export function recipeOf(mesh: Table): string {
  return recipeText(nameOf(mesh), { ...mesh, outputs: [`${stemOf(mesh)}.glb`] });
}
