import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "../../../text/input-error.ts";

/** A name is never taken for a flag or an address, and a playlist may not reach beyond this machine's files. */
export function input(path: string): string[] {
  return ["-protocol_whitelist", "file", "-i", `file:${resolve(path)}`];
}

export function run(
  program: string,
  args: readonly string[],
): { child: ChildProcessWithoutNullStreams; ended: Promise<void> } {
  const child = spawn(program, ["-hide_banner", ...args]);
  child.stdin.end();
  const ended = new Promise<void>((done, failed) => {
    child.once("close", () => done());
    child.once("error", () =>
      failed(new InputError(`${program} is needed to read a video, and is not on the PATH: install ffmpeg`)),
    );
  });
  return { child, ended };
}

export async function output(program: string, args: readonly string[]): Promise<Buffer> {
  const { child, ended } = run(program, ["-v", "quiet", ...args]);
  return (await Promise.all([buffer(child.stdout), ended]))[0];
}
