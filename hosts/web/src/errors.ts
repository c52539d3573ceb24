/** Why a call was refused. Nothing was changed, and the module works on. */
export class MeshwrightError extends Error {
  override name = "MeshwrightError";
  /** The key or argument at fault, where the message names one. */
  readonly parameter: string | undefined;

  constructor(message: string, options?: ErrorOptions & { parameter?: string | undefined }) {
    super(message, options);
    this.parameter = options?.parameter ?? /`([^`]+)`/.exec(message)?.[1];
  }
}

/** A name of Rust's, as JavaScript spells it. */
export function camelCase(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function describe(value: unknown): string {
  if (typeof value === "string") return `the text ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if ("length" in value) return `a list of ${value.length}`;
  const kind = value.constructor?.name ?? "Object";
  return kind === "Object" ? "an object" : `an instance of ${kind}`;
}

export function refuse(name: string, need: string, value: unknown): never {
  throw new MeshwrightError(`\`${name}\` must be ${need}, not ${describe(value)}`);
}

/** The share of pairs of neighbouring letters that two names have in common. */
function likeness(first: string, second: string): number {
  const pairs = (name: string) => {
    const letters = ` ${name.slice(0, 64).toLowerCase().replace(/[-_]/g, "")} `;
    // Sorting each pair forgives swapped letters.
    return Array.from(letters.slice(1), (letter, at) => [letters[at], letter].sort().join(""));
  };
  const [ours, theirs] = [pairs(first), pairs(second)];
  return ours.filter((pair) => theirs.includes(pair)).length / Math.max(ours.length, theirs.length);
}

/** Refuses a name, advising the valid one that is nearest to it, or listing them when none is near. */
export function refuseName(problem: string, given: string, valid: readonly string[]): never {
  const nearest = valid.reduce((a, b) => (likeness(given, b) > likeness(given, a) ? b : a), "");
  const listed = valid.length > 0 ? `choose from ${valid.join(", ")}` : "it has none";
  const advice = likeness(given, nearest) >= 0.55 ? `did you mean \`${nearest}\`?` : listed;
  throw new MeshwrightError(`${problem}: ${advice}`);
}
