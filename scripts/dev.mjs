// Pages reload as they are edited. The server is rebuilt and restarted too, and games carry on through that.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { root, setUp } from "./set-up.mjs";

setUp();
const { createServer } = await import("vite");
const { default: react } = await import("@vitejs/plugin-react");

const port = process.env.RUMPUS_PORT ?? "4748";
const flags = ["serve", "--json", "--host", "127.0.0.1", "--port", port, "--data", join(root, "dist", "dev-data")];
let server;
process.on("exit", () => server?.kill());

/** Resolves once it is listening, or has failed and said why. */
async function startServer() {
  server = spawn(process.execPath, ["dist/node/rumpus.js", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
}

async function restart() {
  // While the code does not build, the old server runs on.
  if (spawnSync(process.execPath, ["scripts/build.mjs", "node"], { stdio: "inherit" }).status !== 0) return;
  if (server.exitCode === null && server.kill()) await once(server, "exit");
  await startServer();
  console.log("The server has restarted.");
}

await startServer();

let restarting = Promise.resolve();
let timer;
watch(join(root, "src"), { recursive: true }, (_change, file) => {
  if (!/\.tsx?$/.test(file ?? "") || /(^|[\\/])(ui|web|client)[\\/]|\.test\./.test(file)) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    restarting = restarting.then(restart);
  }, 200);
});

// In production the server adds this tag.
const base = { name: "base", transformIndexHtml: () => [{ tag: "base", attrs: { href: "/" } }] };
const target = `http://127.0.0.1:${port}`;
const pages = await createServer({
  configFile: false,
  root: join(root, "src", "web"),
  plugins: [react(), base],
  worker: { format: "es" },
  server: { proxy: { "/api/": { target }, "/socket": { target, ws: true } } },
});
await pages.listen();
pages.printUrls();
