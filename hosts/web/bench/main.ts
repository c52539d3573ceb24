// Runs the case named on the command line, and prints its races as JSON for `cargo xtask bench`.
import { init } from "meshwright";
import { cloth } from "./cloth.ts";
import { drape } from "./drape.ts";
import { shapes } from "./shapes.ts";

await init();
const run = { shapes, drape, cloth }[String(process.argv[2])];
if (run === undefined) throw new Error("name a case: shapes, drape or cloth");
// Jolt's idle threads would keep the process alive.
process.stdout.write(JSON.stringify(await run()), () => process.exit());
