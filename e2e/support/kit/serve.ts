import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build, preview } from "vite";

/** Builds the pages beside this file, and serves them until `close`. */
export async function serveKit() {
  const outDir = mkdtempSync(join(tmpdir(), "rumpus-kit-"));
  const root = fileURLToPath(new URL(".", import.meta.url));
  const config = { configFile: false, logLevel: "error", root, build: { outDir, reportCompressedSize: false } };
  await build({ ...config, plugins: [react()] });
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0, allowedHosts: ["rumpus.test"] } });
  const close = async () => {
    await server.close();
    rmSync(outDir, { recursive: true, force: true });
  };
  return { url: server.resolvedUrls.local[0], close };
}
