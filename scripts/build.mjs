// Builds the pages into dist/web, and the command, server and worker into dist/node. `node` or `web` builds one.
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { build } from "vite";
import { markBuilt, root } from "./set-up.mjs";

const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const common = { configFile: false, logLevel: "warn" };

async function buildNode() {
  await build({
    ...common,
    root,
    // Bundled, zod and commander start in under half the time.
    ssr: { noExternal: true, external: Object.keys(dependencies).filter((name) => name !== "zod") },
    build: {
      ssr: true,
      target: "node20.19",
      outDir: "dist/node",
      rolldownOptions: {
        input: Object.fromEntries(
          Object.entries({ rumpus: "src/cli/rumpus.ts", worker: "src/server/worker.ts" }).filter(([, file]) =>
            existsSync(join(root, file)),
          ),
        ),
        // One flat folder, so that any chunk finds the worker and the pages by the same relative path.
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  });
  chmodSync(join(root, "dist/node/rumpus.js"), 0o755);
}

async function buildWeb() {
  if (!existsSync(join(root, "src/web"))) return;
  await build({
    ...common,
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
