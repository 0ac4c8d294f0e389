// Checks src/ against the table in layers/table.mjs.
import { readdirSync, readFileSync } from "node:fs";
import { checkLayers } from "./layers/check.mjs";

const names = readdirSync("src", { recursive: true }).filter((name) => /\.[cm]?[jt]sx?$/.test(name));
const paths = names.map((name) => `src/${name.replaceAll("\\", "/")}`).sort();
const faults = checkLayers(new Map(paths.map((path) => [path, readFileSync(path, "utf8")])));

if (faults.length > 0) {
  console.error(`${faults.join("\n")}\n\nscripts/layers/table.mjs says who may import whom.`);
  process.exit(1);
}
console.log(`${paths.length} files keep to their layers.`);
