// `node scripts/test.mjs TIER [PATH...] [VITEST'S FLAGS]` sets up what the tests need, and runs them.
// Paths choose files from any tier. With none, it runs TIER and those before it.
import { execFileSync } from "node:child_process";
import { installMissingPrograms } from "./programs.mjs";
import { buildIfStale, installIfStale, run } from "./set-up.mjs";
import { TIERS } from "./tiers.mjs";

installIfStale();
const { parseCLI } = await import("vitest/node");
const VITEST = "node_modules/vitest/vitest.mjs";

/** In a process of its own, since vitest sets variables that the build would inherit. */
function tiersHolding(paths) {
  const listed = execFileSync(process.execPath, [VITEST, "list", ...paths, "--filesOnly", "--json"]);
  return [...new Set(JSON.parse(listed).map(({ projectName }) => projectName))];
}

const [last, ...args] = process.argv.slice(2);
const names = Object.keys(TIERS);
const { filter: paths } = parseCLI(["vitest", "run", ...args]);
const tiers = paths.length > 0 ? tiersHolding(paths) : names.slice(0, names.indexOf(last) + 1);

if (tiers.some((tier) => TIERS[tier].needsBuild)) buildIfStale();
installMissingPrograms([...new Set(tiers.flatMap((tier) => TIERS[tier].programs))]);
run(process.execPath, [VITEST, "run", ...tiers.map((tier) => `--project=${tier}`), ...args]);
