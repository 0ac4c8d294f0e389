// The lane: `npm run bench -- bowling [PART...]`. `rates` takes some minutes, and runs only when it is named.
import { latency } from "./bowling/latency.ts";
import { soundness, speed } from "./bowling/physics.ts";
import { rates } from "./bowling/rates.ts";

const PARTS = { speed, soundness, latency, rates };

for (const part of process.argv.length > 2 ? process.argv.slice(2) : ["speed", "soundness", "latency"]) {
  console.log(`\n-- ${part}`);
  await PARTS[part]();
}
process.exit(0);
