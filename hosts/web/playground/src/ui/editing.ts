// What every control needs of the page.

import { createContext } from "preact";
import type { Problem } from "../build/job.ts";
import type { Choice } from "../recipe/schema.ts";
import type { Path, Value } from "../recipe/value.ts";

export interface Editing {
  /** Gives the mesh `value` at `path`, or leaves that to its default. */
  set: (path: Path, value: Value | undefined) => void;
  /** Asks for a file, and names it at `path`. */
  chooseFile: (path: Path) => void;
  /** Shows what a control is for. */
  describe: (what: Choice) => void;
  problem: Problem | undefined;
}

const nothing = () => undefined;

export const EditingContext = createContext<Editing>({
  set: nothing,
  chooseFile: nothing,
  describe: nothing,
  problem: undefined,
});
