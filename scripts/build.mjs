// Builds the pages into dist/web, and the command, server and worker into dist/node. `node` or `web` builds one.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { build } from "vite";
import { buildForNode } from "./bundle.mjs";
import { markBuilt, root } from "./set-up.mjs";

async function buildNode() {
  await buildForNode({ rumpus: "src/cli/rumpus.ts", worker: "src/server/worker.ts" }, "dist/node");
  chmodSync(join(root, "dist/node/rumpus.js"), 0o755);
}

async function buildWeb() {
  await build({
    configFile: false,
    logLevel: "warn",
    root: join(root, "src/web"),
    // Relative, so that one build serves under any base path.
    base: "./",
    plugins: [react()],
    worker: { format: "es" },
    build: {
      outDir: join(root, "dist/web"),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
      reportCompressedSize: false,
    },
  });
}

const [only] = process.argv.slice(2);
if (only !== "web") await buildNode();
if (only !== "node") await buildWeb();
if (!only) markBuilt();
