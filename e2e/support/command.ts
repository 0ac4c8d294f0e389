import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const RUMPUS = fileURLToPath(new URL("../../dist/node/rumpus.js", import.meta.url));

/** Runs the built command to its end. */
export function rumpus(args, input = "") {
  const how = { input, encoding: "utf8", maxBuffer: 1 << 28, timeout: 170_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [RUMPUS, ...args], how);
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
