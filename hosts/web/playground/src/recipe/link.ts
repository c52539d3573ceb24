// A document as the fragment of a URL, such as `#shape=ring&radius=2&show=edges`. No server sees a fragment.

import { type Document, OVERLAYS } from "./document.ts";
import { parseValue, printValue, without } from "./value.ts";

const SHOW = "show";

/** Commas and colons stay readable. Brackets do not, since chat programs end a link at them. */
function encode(text: string): string {
  return new URLSearchParams({ "": text }).toString().slice(1).replaceAll("%2C", ",").replaceAll("%3A", ":");
}

export function toFragment({ mesh, show }: Document): string {
  const pairs = Object.entries(mesh).map(([key, value]) => `${encode(key)}=${encode(printValue(value))}`);
  return `#${[...pairs, ...(show.length > 0 ? [`${SHOW}=${show.join(",")}`] : [])].join("&")}`;
}

/** Keys and values are not checked here: the recipe's own messages explain those that are wrong. */
export function fromFragment(fragment: string): Document | undefined {
  const pairs = new URLSearchParams(fragment.slice(1));
  if (pairs.size === 0) return undefined;
  const shown = pairs.get(SHOW)?.split(",") ?? [];
  const table = Object.fromEntries([...pairs].map(([key, text]) => [key, parseValue(text)]));
  return { mesh: without(table, [SHOW, "outputs"]), show: OVERLAYS.filter((name) => shown.includes(name)) };
}
