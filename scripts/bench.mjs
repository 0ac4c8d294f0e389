// Bundles and runs bench/NAME.ts: `npm run bench -- NAME [ARGUMENTS]`, or all of them in turn.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildForNode } from "./bundle.mjs";
import { root, run, setUp } from "./set-up.mjs";

/** The driver's own collections would count as the server's delay, so its garbage gets room to die young. */
const ROOMY = ["--min-semi-space-size=128", "--max-semi-space-size=128", "--heap-growing-percent=2000"];

const all = readdirSync(join(root, "bench")).flatMap((file) => (file.endsWith(".ts") ? [file.slice(0, -3)] : []));
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !all.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". There are: ${all.join(", ")}.`);
  process.exit(2);
}

setUp();
for (const name of chosen ? [chosen] : all) {
  console.log(`\n== ${name}`);
  const folder = `dist/bench/${name}`;
  await buildForNode({ [name]: `bench/${name}.ts` }, folder);
  const flags = name === "server" ? ROOMY : [];
  run(process.execPath, [...flags, `${folder}/${name}.js`, ...args]);
}
