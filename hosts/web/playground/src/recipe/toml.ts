// A mesh as the text of a recipe.

import { VERSION } from "./schema.ts";
import { isList, isTable, isTableList, type Table, type Value } from "./value.ts";

function quote(text: string): string {
  return JSON.stringify(text.toWellFormed()).replaceAll("\x7f", "\\u007f");
}

function key(name: string): string {
  return /^[\w-]+$/.test(name) ? name : quote(name);
}

function inline(value: Value): string {
  if (typeof value === "string") return quote(value);
  if (isList(value)) return `[${value.map(inline).join(", ")}]`;
  if (isTable(value)) return `{ ${Object.entries(value).map(assignment).join(", ")} }`;
  // TOML's integers have 64 bits.
  return typeof value === "number" && Math.abs(value) > 2 ** 53 ? value.toExponential() : String(value);
}

function assignment([name, value]: [string, Value]): string {
  return `${key(name)} = ${inline(value)}`;
}

/** Lists of tables get a line for each, so that long ones stay readable. */
function line(entry: [string, Value]): string {
  const [name, value] = entry;
  if (!isTableList(value) || value.length < 2) return assignment(entry);
  return `${key(name)} = [\n${value.map((item) => `    ${inline(item)},\n`).join("")}]`;
}

export function recipeText(name: string, mesh: Table): string {
  return [`version = ${VERSION}`, "", `[meshes.${key(name)}]`, ...Object.entries(mesh).map(line), ""].join(
    "\n",
  );
}
