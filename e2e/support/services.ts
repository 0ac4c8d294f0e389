import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import pg from "pg";
import { findProgram } from "../../scripts/programs.mjs";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function isListening(port) {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });
}

/** A program on a loopback port with a folder of its own. The caller ends it with `remove`. */
async function startService({ program, args, prepare, isReady = isListening, user = {}, quitSignal = "SIGTERM" }) {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-service-"));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  prepare?.(folder, port);
  let child;
  const service = {
    port,
    async start() {
      child = spawn(program, args(folder, port), { ...user, cwd: folder, stdio: "ignore" });
      for (let tries = 0; !(await isReady(port)); tries++) {
        if (child.exitCode !== null || tries > 1000) throw new Error(`${program} did not start`);
        await pause(50);
      }
    },
    async stop() {
      if (child.exitCode === null && child.signalCode === null && child.kill(quitSignal)) await once(child, "exit");
    },
    async remove() {
      await service.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await service.start();
  return service;
}

export async function startPostgres() {
  const program = realpathSync(findProgram("postgres"));
  // PostgreSQL will not run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  const urlOf = (port, database) => `postgres://rumpus@127.0.0.1:${port}/${database}`;
  const ask = async (port, query) => {
    const client = new pg.Client(urlOf(port, "postgres"));
    await client.connect();
    await client.query(query).finally(() => client.end());
    return true;
  };
  const service = await startService({
    program,
    user,
    // An immediate shutdown, after which it recovers as from a crash.
    quitSignal: "SIGQUIT",
    prepare(folder) {
      const flags = ["-D", folder, "-U", "rumpus", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
      execFileSync(join(dirname(program), "initdb"), flags, { ...user, cwd: folder, stdio: "pipe" });
    },
    args: (folder, port) => ["-D", folder, "-p", port, "-h", "127.0.0.1", "-k", ""],
    isReady: (port) => ask(port, "select 1").catch(() => false),
  });
  let count = 0;
  /** The address of an empty database. */
  async function newDatabase() {
    const name = `test${++count}`;
    await ask(service.port, `create database ${name}`);
    return urlOf(service.port, name);
  }
  return Object.assign(service, { newDatabase });
}

export async function startRedis() {
  const args = (_folder, port) => ["--port", port, "--bind", "127.0.0.1", "--save", ""];
  const service = await startService({ program: findProgram("redis"), args, quitSignal: "SIGKILL" });
  return Object.assign(service, { url: `redis://127.0.0.1:${service.port}` });
}

/** nginx with deploy/nginx.conf as it stands, but for its three ports. */
export function startNginx([first, second]) {
  return startService({
    program: findProgram("nginx"),
    prepare(folder, port) {
      const site = readFileSync("deploy/nginx.conf", "utf8")
        .replace(/:(4747|4748);?/g, (found, known) => found.replace(known, known === "4747" ? first : second))
        .replace("listen 80;", `listen 127.0.0.1:${port};`);
      const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
      const whole = `daemon off; master_process off; pid nginx.pid; events {}
        http { access_log off; ${scratch.join(" ")} ${site} }`;
      writeFileSync(join(folder, "nginx.conf"), whole);
    },
    args: (folder) => ["-p", folder, "-e", "stderr", "-c", "nginx.conf"],
  });
}
