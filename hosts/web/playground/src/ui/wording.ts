// The schema's names and the build's figures, as people read them.

const LABELS = new Map([
  ["true", "On"],
  ["false", "Off"],
  ["for", "For engine"],
]);

/** `inner-radius` becomes "Inner radius". */
export function label(name: string): string {
  const words = name
    .split("-")
    .map((word) => (/^(uv|vat|[xyz]{1,2})$/.test(word) ? word.toUpperCase() : word));
  return LABELS.get(name) ?? words.join(" ").replace(/^./, (first) => first.toUpperCase());
}

const FIGURE = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function count(number: number): string {
  return number.toLocaleString("en");
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000
    ? `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`
    : `${FIGURE.format(milliseconds / 1000)} s`;
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${FIGURE.format(bytes / 1e3)} kB` : `${FIGURE.format(bytes / 1e6)} MB`;
}
