import { type Logger, pino } from "pino";
import { plain } from "../text/terminal.ts";

/** To standard error: only trouble, in plain lines, on a terminal; JSON lines anywhere else. */
export function startLogger(): Logger {
  if (!process.stderr.isTTY) return pino({ level: "info" }, process.stderr);
  const write = (line: string): void => {
    const { room, msg, err } = JSON.parse(line);
    const lines = `${room ? `${room}: ` : ""}${err?.stack ?? msg}`.split("\n");
    process.stderr.write(`${lines.map(plain).join("\n")}\n`);
  };
  return pino({ level: "warn" }, { write });
}
