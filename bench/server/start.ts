import { execFileSync } from "node:child_process";
import { median } from "./processes.ts";

const RUNS = 41;

export function start() {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const commands = [
    ["-e", "0"],
    ["dist/node/rumpus.js", "bowling", "score", "src/games/bowling/samples/friday.txt"],
  ];
  const times = commands.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [at, args] of commands.entries()) {
      const began = performance.now();
      execFileSync(process.execPath, args, { env });
      times[at].push(performance.now() - began);
    }
  }
  const [bare, score] = times.map(median);
  const ratio = (score / bare).toFixed(2);
  console.log(
    `rumpus bowling score ${score.toFixed(0)} ms, node -e 0 ${bare.toFixed(0)} ms: ${ratio} times (target: 2.5)`,
  );
}
