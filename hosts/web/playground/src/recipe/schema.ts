// What a recipe takes, read from its JSON Schema. Every control comes from here.

import recipeSchema from "meshwright/recipe.schema.json" with { type: "json" };
import type { Table, Value } from "./value.ts";

export type Kind =
  | { type: "switch" }
  | { type: "number"; whole: boolean; min: number; max: number; aboveMin: boolean }
  | { type: "text" }
  | { type: "choice"; choices: Choice[] }
  | { type: "list"; item: Kind; length: number | undefined }
  | { type: "table"; parameters: Parameter[] }
  // One of the forms of a definition. It is named, not held, as a compound's parts may be compounds.
  | { type: "form"; definition: string }
  | { type: "either"; kinds: Kind[] }
  | { type: "any" };

export type KindOf<Type extends Kind["type"]> = Extract<Kind, { type: Type }>;

export interface Choice {
  name: string;
  about: string;
}

export interface Parameter extends Choice {
  kind: Kind;
  default: Value | undefined;
  required: boolean;
}

/** One way to fill in a table, such as `shape = "disc"`. Without a name, its key is one of its parameters. */
export interface Form {
  key: string;
  name: string | undefined;
  about: string;
  parameters: Parameter[];
}

interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  const?: string;
  enum?: string[];
  default?: Value;
  anyOf?: Schema[];
  oneOf?: Schema[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  definitions?: Record<string, Schema>;
}

const root = recipeSchema as unknown as Schema;

export const VERSION = root.properties?.version?.maximum ?? 1;

function definitionName(schema: Schema): string | undefined {
  return schema.$ref?.split("/").at(-1);
}

function resolve(schema: Schema): Schema {
  return root.definitions?.[definitionName(schema) ?? ""] ?? schema;
}

function isForm(schema: Schema): boolean {
  return schema.title !== undefined && schema.required !== undefined;
}

function parametersOf(schema: Schema): Parameter[] {
  return Object.entries(schema.properties ?? {}).map(([name, property]) => {
    const { description = "", default: fallback } = resolve(property);
    return {
      name,
      about: description,
      kind: kindOf(property),
      default: fallback,
      required: schema.required?.includes(name) ?? false,
    };
  });
}

function kindOf(reference: Schema): Kind {
  const [definition, schema] = [definitionName(reference), resolve(reference)];
  const options = (schema.anyOf ?? schema.oneOf ?? []).filter((option) => option.type !== "null");
  if (definition !== undefined && options.some(isForm)) return { type: "form", definition };
  if (options.length > 0) return eitherOf(options.map(kindOf));
  if (schema.const !== undefined) {
    return { type: "choice", choices: [{ name: schema.const, about: schema.description ?? "" }] };
  }
  if (schema.enum) return { type: "choice", choices: schema.enum.map((name) => ({ name, about: "" })) };

  const type = [schema.type].flat().find((name) => name !== "null");
  if (type === "boolean") return { type: "switch" };
  if (type === "string") return { type: "text" };
  if (type === "number" || type === "integer") {
    const min = schema.minimum ?? schema.exclusiveMinimum ?? -Infinity;
    const max = schema.maximum ?? schema.exclusiveMaximum ?? Infinity;
    return { type: "number", whole: type === "integer", min, max, aboveMin: "exclusiveMinimum" in schema };
  }
  if (schema.items) {
    const length = schema.minItems === schema.maxItems ? schema.maxItems : undefined;
    return { type: "list", item: kindOf(schema.items), length };
  }
  return schema.properties ? { type: "table", parameters: parametersOf(schema) } : { type: "any" };
}

function eitherOf(kinds: Kind[]): Kind {
  if (kinds.every((kind) => kind.type === "choice")) {
    return { type: "choice", choices: kinds.flatMap((kind) => kind.choices) };
  }
  return kinds.length === 1 && kinds[0] ? kinds[0] : { type: "either", kinds };
}

/** The one of `kind`'s alternatives that has this type. */
export function variant<Type extends Kind["type"]>(kind: Kind, type: Type): KindOf<Type> | undefined {
  const kinds = kind.type === "either" ? kind.kinds : [kind];
  return kinds.find((each): each is KindOf<Type> => each.type === type);
}

function formOf(schema: Schema): Form {
  const key = schema.required?.[0] ?? "";
  const name = schema.properties?.[key]?.const;
  const parameters = parametersOf(schema).filter((each) => name === undefined || each.name !== key);
  return { key, name, about: schema.description ?? "", parameters };
}

const FORMS = new Map(
  Object.entries(root.definitions ?? {}).map(([name, { anyOf = [] }]) => [
    name,
    anyOf.filter(isForm).map(formOf),
  ]),
);

/** The forms of a definition, such as `mesh` or `operation`. */
export function formsOf(definition: string): Form[] {
  return FORMS.get(definition) ?? [];
}

/** The form that `table` is written in. */
export function formIn(forms: readonly Form[], table: Table): Form | undefined {
  return forms.find(({ key, name }) => (name === undefined ? key in table : table[key] === name));
}

/** Whether a parameter is one that most of `siblings` take too, rather than what sets its form apart. */
export function isCommon(parameter: Parameter, siblings: readonly Form[]): boolean {
  const isSame = ({ name, about }: Parameter) => name === parameter.name && about === parameter.about;
  const count = siblings.filter((form) => form.parameters.some(isSame)).length;
  return count > Math.max(2, siblings.length / 2);
}

/** What a piece of text stands for. The schema says so only in words. */
export function textRole({ about }: Parameter): "color" | "file" | "plain" {
  if (about.includes("CSS colour")) return "color";
  return /\b(file|image)\b/.test(about) ? "file" : "plain";
}

/** The unit that a parameter's description gives, if it gives a plain one. */
export function unitOf({ about }: Parameter): string {
  if (/in metres a second[.,]/.test(about)) return "m/s";
  if (/in metres(?! a | per )|^Metres\b|this many metres/.test(about)) return "m";
  if (/in degrees(?! a | per )|this many degrees/.test(about)) return "°";
  return /^Seconds\b|this many seconds|in seconds/.test(about) ? "s" : "";
}
