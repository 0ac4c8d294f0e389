import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { win32 } from "node:path";

const IPV4 = /^\d+\.\d+\.\d+\.\d+$/;
const ANYWHERE = "0.0.0.0";

interface Route {
  readonly by: string;
  readonly metric: number;
}

type Row = readonly string[];

function linuxRoute([name = "", destination, gateway, , , , metric, mask]: Row): Route | undefined {
  const isDefault = destination === "00000000" && mask === "00000000" && gateway !== "00000000";
  return isDefault ? { by: name, metric: Number(metric) } : undefined;
}

/** The headings are in the system's language, so only the figures are read. */
function windowsRoute([destination, mask, gateway = "", address = "", metric]: Row): Route | undefined {
  const isDefault = destination === ANYWHERE && mask === ANYWHERE && IPV4.test(gateway) && IPV4.test(address);
  return isDefault ? { by: address, metric: Number(metric) } : undefined;
}

/** macOS lists the route that it prefers first. Its older versions have two columns of counts before the name. */
function macRoute([destination, gateway = "", , ...rest]: Row): Route | undefined {
  const name = rest.find((cell) => /^[a-z]/.test(cell));
  return destination === "default" && IPV4.test(gateway) && name ? { by: name, metric: 0 } : undefined;
}

/** The interfaces that have a default route through a router, the preferred one first: by name, or on Windows by address. */
export function defaultRoutesIn(table: string, platform: NodeJS.Platform): string[] {
  const routeIn = platform === "linux" ? linuxRoute : platform === "win32" ? windowsRoute : macRoute;
  const routes = table.split("\n").flatMap((line) => routeIn(line.trim().split(/\s+/)) ?? []);
  return routes.sort((a, b) => a.metric - b.metric).map(({ by }) => by);
}

function outputOf(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: "latin1", stdio: "pipe", timeout: 3000, windowsHide: true });
}

/** It sends nothing and looks up no names. It blocks, so it is not for the main thread. */
export function readRoutingTable(): string {
  if (process.platform === "linux") return readFileSync("/proc/net/route", "latin1");
  if (process.platform !== "win32") return outputOf("/usr/sbin/netstat", "-rn", "-f", "inet");
  return outputOf(win32.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "route.exe"), "print", "-4");
}
