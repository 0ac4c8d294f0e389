import { join } from "node:path";
import { buildForNode } from "../../scripts/bundle.mjs";

/** Builds the server with the test game into a folder of its own, and returns the command that runs it. */
export async function buildTallyServer(name) {
  const folder = join(process.cwd(), "dist", "tally", name);
  await buildForNode({ server: "e2e/support/tally-server.ts", worker: "e2e/support/tally-worker.ts" }, folder);
  return [process.execPath, join(folder, "server.js")];
}
