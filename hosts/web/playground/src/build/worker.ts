// Builds recipes off the page's thread, so that a slow one never holds up a control.

import { buildRecipe, RecipeError, recipeCast } from "meshwright/recipes";
import { type Built, type Job, messageOf, Problem, type Reply } from "./job.ts";

// Any first mesh, even a refused one, loads the module and its tables, which is no part of a mesh's build time.
const warm = buildRecipe({ version: 1, meshes: { empty: {} } }).catch(() => undefined);

async function build({ recipe, files: blobs, targets }: Job): Promise<Built> {
  const read = async ([name, blob]: [string, Blob]) => [name, await blob.arrayBuffer()] as const;
  const files = Object.fromEntries(await Promise.all([...blobs].map(read)));
  await warm;
  const start = performance.now();
  const { meshes, warnings } = await buildRecipe(recipe, { files });
  const milliseconds = performance.now() - start;
  const [mesh] = meshes;
  if (!mesh) throw new Error("the recipe has no mesh");

  const cast = targets && (await recipeCast(recipe, mesh.name, { files }));
  const hits = targets && cast?.hitsAll(targets);
  cast?.dispose();
  const sideFiles = new Map(Object.entries(mesh.sideFiles).map(([name, bytes]) => [name, new Blob([bytes])]));
  const { vertices, triangles } = mesh.report;
  return { glb: mesh.bytes.buffer, sideFiles, warnings, vertices, triangles, milliseconds, hits };
}

function problemOf(error: unknown): Problem {
  if (!(error instanceof RecipeError)) return new Problem([], messageOf(error));
  return new Problem(error.path.slice(2), error.help ? `${error.message}: ${error.help}` : error.message);
}

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    const built = await build(data);
    self.postMessage({ built } satisfies Reply, { transfer: [built.glb] });
  } catch (error) {
    self.postMessage({ problem: problemOf(error) } satisfies Reply);
  }
};
