// The command line that makes a mesh, for a POSIX shell.

import { modeOf, sourcesOf, stemOf } from "./document.ts";
import { formIn, formsOf, type Kind, type Parameter, variant } from "./schema.ts";
import { isList, isTable, isTableList, type Table, type Value, without } from "./value.ts";

/** Words of a command. They are undefined where only a recipe can say it. */
type Words = (string | undefined)[];

function quote(word: string): string {
  return /^[\w.,:/=+@%-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function isNumbers(kind: Kind): boolean {
  return (
    kind.type === "number" || (kind.type === "list" && kind.length !== undefined && isNumbers(kind.item))
  );
}

function numbers(value: Value): string {
  return isList(value) ? value.map(numbers).join(",") : JSON.stringify(value);
}

function flag({ name, kind }: Parameter, value: Value): Words {
  if (typeof value === "boolean") return [value ? `--${name}` : `--${name}=false`];
  if (isNumbers(kind)) return [`--${name}`, numbers(value)];
  if (typeof value === "string") return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
  // Where a recipe takes a file or its contents, a flag takes only the file.
  return [`--${name}`, variant(kind, "text") ? undefined : JSON.stringify(value)];
}

function flags(table: Table, parameters: readonly Parameter[]): Words {
  return Object.entries(table).flatMap(([name, value]) => {
    const parameter = parameters.find((each) => each.name === name);
    if (!parameter) return [undefined];
    // A material's keys are flags of their own.
    if (parameter.kind.type === "table" && name === "material" && isTable(value)) {
      return flags(value, parameter.kind.parameters);
    }
    return flag(parameter, value);
  });
}

/** A command has the flags of one operation at most. */
function operationFlags(operations: Value, allowed: string | undefined): Words {
  if (!isTableList(operations) || operations.length > 1) return [undefined];
  return operations.flatMap((operation) => {
    const form = formIn(formsOf("operation"), operation);
    return form && form.name === allowed
      ? flags(without(operation, [form.key]), form.parameters)
      : [undefined];
  });
}

function directCommand(mesh: Table): Words {
  const mode = modeOf(mesh);
  const [form, source, operations = []] = [formIn(sourcesOf(mode), mesh), mesh[mode], mesh.operations];
  if (!form || typeof source !== "string") return [undefined];
  const own = flags(without(mesh, [mode, "operations"]), form.parameters);
  switch (mode) {
    case "shape":
      return [mode, source, ...own, ...operationFlags(operations, "transform")];
    case "indicator":
      return [mode, source, ...own, ...operationFlags(operations, undefined)];
    case "flag":
      return [mode, "--motion", source, ...own, ...operationFlags(operations, "transform")];
    case "model": {
      if (isList(operations) && operations.length === 0) return [undefined];
      const input = source.startsWith("-") ? `./${source}` : source;
      return ["wireframe", input, ...own, ...operationFlags(operations, "wireframe")];
    }
  }
}

export interface Command {
  words: string[];
  /** The recipe file that it reads, where flags cannot say it all. */
  recipe: string | undefined;
}

export function commandFor(mesh: Table): Command {
  const words = [...directCommand(mesh), "-o", `${stemOf(mesh)}.glb`];
  // A terminal acts on control characters even between quotes.
  if (words.every((word): word is string => word !== undefined && !/\p{C}/u.test(word))) {
    return { words: ["meshwright", ...words.map(quote)], recipe: undefined };
  }
  const recipe = `${stemOf(mesh)}.toml`;
  return { words: ["meshwright", "build", quote(recipe)], recipe };
}
