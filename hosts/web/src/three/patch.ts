// Adding Meshwright's functions to three.js's stock shaders, which then bring skins, fog, lights and the rest.
import { MeshwrightError } from "../errors.ts";

/** `shader` with `declarations` before `main`, and each piece of code after the chunk that is its key. */
export function patch(shader: string, declarations: string, after: Record<string, string>): string {
  let patched = shader.replace("void main()", (main) => `${declarations}\n${main}`);
  for (const [chunk, code] of Object.entries(after)) {
    const line = `#include <${chunk}>`;
    if (!patched.includes(line)) throw new MeshwrightError(`this version of three.js has no ${line}`);
    patched = patched.replace(line, () => `${line}\n${code}`);
  }
  return patched;
}

/** three.js declares a UV set after the first only if a texture reads it. */
export function declareUv(name: string): string {
  return name === "uv" ? "" : `#ifndef USE_${name.toUpperCase()}\nattribute vec2 ${name};\n#endif`;
}
