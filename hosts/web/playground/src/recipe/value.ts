// A recipe's values. They are never changed in place, so that identity tells what has changed.

export type Value = boolean | number | string | readonly Value[] | Table;

export interface Table {
  readonly [key: string]: Value;
}

/** Keys and list positions, from a mesh down to one of its values. */
export type Path = readonly (string | number)[];

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !isList(value);
}

export function isTableList(value: Value | undefined): value is readonly Table[] {
  return isList(value) && value.every(isTable);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, depth) => path[depth] === step);
}

export function valueAt(value: Value | undefined, [step, ...rest]: Path): Value | undefined {
  if (step === undefined) return value;
  return typeof value === "object" ? valueAt(Reflect.get(value, step), rest) : undefined;
}

/** `table` with `value` at `path`, or with nothing there. It is the same object if that changes nothing. */
export function withValue(table: Table, path: Path, value: Value | undefined): Table {
  if (valueAt(table, path) === value) return table;
  const changed = replace(table, path, value);
  return isTable(changed) ? changed : {};
}

function replace(
  parent: Value | undefined,
  [step, ...rest]: Path,
  value: Value | undefined,
): Value | undefined {
  if (step === undefined) return value;
  if (typeof step === "number") {
    const items = isList(parent) ? parent : [];
    const item = replace(items[step], rest, value);
    return items.toSpliced(step, 1, ...(item === undefined ? [] : [item]));
  }
  const table = isTable(parent) ? parent : {};
  const child = replace(table[step], rest, value);
  return child === undefined ? without(table, [step]) : { ...table, [step]: child };
}

export function without(table: Table, keys: readonly string[]): Table {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
}

/** Every piece of text in `value`. */
export function texts(value: Value): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" ? Object.values(value).flatMap(texts) : [];
}

/** Deeper than any recipe that builds, and shallow enough to walk by recursion. */
const MAX_DEPTH = 80;

function isValue(json: unknown, depth: number): json is Value {
  if (json === null || depth > MAX_DEPTH) return false;
  if (typeof json === "number") return Number.isFinite(json);
  return typeof json !== "object" || Object.values(json).every((item) => isValue(item, depth + 1));
}

/** The value that `text` spells in JSON, or else the text itself, which the recipe then accepts or explains. */
export function parseValue(text: string): Value {
  try {
    const json: unknown = JSON.parse(text);
    return isValue(json, 0) ? json : text;
  } catch {
    return text;
  }
}

/** The inverse of `parseValue`. */
export function printValue(value: Value): string {
  return typeof value === "string" && parseValue(value) === value ? value : JSON.stringify(value);
}
