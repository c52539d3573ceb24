// A recipe file, as the one mesh that the playground edits.

import { parse } from "smol-toml";
import { MODES } from "./document.ts";
import { VERSION } from "./schema.ts";
import { isList, isTable, parseValue, type Table, without } from "./value.ts";

/** Throws where the file is not a recipe of one mesh. That mesh's own mistakes are left to the build. */
export function meshOfRecipe(text: string): Table {
  const root = parseValue(JSON.stringify(parse(text)));
  const { version, meshes, ...shared } = isTable(root) ? without(root, ["$schema"]) : {};
  if (typeof version !== "number" || version > VERSION)
    throw new Error(`this is not a recipe of version ${VERSION}`);
  const all = isTable(meshes) ? Object.values(meshes) : [];
  const [mesh] = all;
  if (all.length !== 1)
    throw new Error(`the playground opens a recipe of one mesh, and this has ${all.length}`);
  if (!isTable(mesh) || !MODES.some((mode) => mode in mesh))
    throw new Error(`its mesh needs one of ${MODES.join(", ")}`);

  // An operation without parameters may be only its name.
  const operations = isList(mesh.operations) && {
    operations: mesh.operations.map((op) => (typeof op === "string" ? { op } : op)),
  };
  return { ...shared, ...without(mesh, ["outputs"]), ...operations };
}
