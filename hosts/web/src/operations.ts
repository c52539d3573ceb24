// Mesh operations, in a wasm module of their own that is loaded on first use.
import { BorrowedMesh, describe } from "./borrowed.ts";
import type { Operation } from "./generated/parameters.ts";
import { writeOperation } from "./generated/writers.ts";
import { compile, once, type WasmSource } from "./load.ts";
import type { MeshData } from "./mesh.ts";
import * as put from "./request.ts";
import { type MeshSource, writeMesh } from "./source.ts";
import { type Instance, instantiate, scratch, wasm } from "./wasm.ts";

const load = once((source = new URL("./operations.wasm", import.meta.url)) => compile(source));

/**
 * Loads the operations' wasm module ahead of its first use.
 *
 * @param source Only if the module is not beside this file, nor placed by a bundler.
 */
export async function initOperations(source?: WasmSource): Promise<void> {
  await load(source);
}

/** Each job has an instance to itself, so that the memory of a large one is given back. */
export async function newInstance(): Promise<Instance> {
  return instantiate(await load());
}

export function operateIn(instance: Instance, mesh: MeshSource, operations: readonly Operation[]): MeshData {
  return put.within(instance, () => {
    put.begin();
    writeMesh(mesh);
    put.list(operations, "operations", writeOperation);
    put.call(wasm.operate, scratch);
    describe(scratch);
    return new BorrowedMesh().deliver<MeshData>(undefined);
  });
}

/** A copy of `mesh` after each operation in turn, with every stream carried along. */
export async function operate(mesh: MeshSource, operations: readonly Operation[]): Promise<MeshData> {
  return operateIn(await newInstance(), mesh, operations);
}
