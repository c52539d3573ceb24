import { BorrowedMesh, describe } from "./borrowed.ts";
import { Handle } from "./handle.ts";
import type { MeshTarget } from "./mesh.ts";
import * as put from "./request.ts";
import type { Entry } from "./wasm.ts";

/** Something that poses one mesh. A target that has its last pose is sent only what moves. */
export abstract class Posed extends Handle {
  readonly #mesh = new BorrowedMesh({});

  /** @internal */
  protected deliver<T>(entry: Entry, time: number, target: MeshTarget<T> | undefined): T {
    describe(put.call(entry, this.address, put.number(time, "time")));
    return this.#mesh.deliver(target);
  }
}
