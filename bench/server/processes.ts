import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Starts a server that prints its port as JSON. */
export async function launch([command, ...args]) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const { port } = JSON.parse((await once(child.stdout, "data"))[0]);
  return {
    port,
    /** The most memory that it has held, in MB. Linux only. */
    peakMemory: () => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024,
    /** Its processor time so far, in milliseconds. Linux only. */
    cpuTime() {
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15);
      return 10 * (Number(user) + Number(system));
    },
    /** What a probe that was loaded into it has to say. */
    async askProbe() {
      child.kill("SIGUSR2");
      return JSON.parse((await once(child.stdout, "data"))[0]);
    },
    async stop(signal = "SIGTERM") {
      process.off("exit", kill);
      child.kill(signal);
      await once(child, "exit");
    },
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-bench-"));
  process.setMaxListeners(0).once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function launchRumpus(program, data = scratchFolder(), more = []) {
  const raised = [
    "messagesPerSecond",
    "tablesPerMinute",
    "tablesAwake",
    "connectionsPerAddress",
    "wrongCodesPerMinute",
  ].flatMap((name) => ["--limit", `${name}=1000000`]);
  return launch([
    ...program,
    "serve",
    "--json",
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--data",
    data,
    ...raised,
    ...more,
  ]);
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

export function median(values) {
  return percentile(values, 0.5);
}

/** Runs `make` for 0, 1, 2... a few at a time. */
export async function inBatches(count, make) {
  const made = [];
  while (made.length < count) {
    const size = Math.min(50, count - made.length);
    made.push(...(await Promise.all(Array.from({ length: size }, (_, at) => make(made.length + at)))));
  }
  return made;
}
