// The real command line, run in a shell as someone who pastes it would.

import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

export type Folder = Record<string, Buffer>;

/** The files that `command` adds to a folder that holds `inputs`. */
export function run(command: string, inputs: Folder): Folder {
  const binary = process.env.MESHWRIGHT_CLI;
  if (!binary) throw new Error("set MESHWRIGHT_CLI to the meshwright binary, as `cargo xtask test web` does");
  const cwd = mkdtempSync(join(tmpdir(), "playground-"));
  try {
    for (const [name, bytes] of Object.entries(inputs)) writeFileSync(join(cwd, name), bytes);
    const env = { PATH: [dirname(binary), process.env.PATH].join(delimiter) };
    execFileSync("sh", ["-c", command], { cwd, env, stdio: "pipe" });
    const added = readdirSync(cwd).filter((name) => !(name in inputs));
    return Object.fromEntries(added.map((name) => [name, readFileSync(join(cwd, name))]));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Something short to compare, so that a failure does not print megabytes. */
export function digests(folder: Record<string, Uint8Array>): Record<string, string> {
  return Object.fromEntries(Object.entries(folder).map(([name, bytes]) => [name, hash("sha1", bytes)]));
}
