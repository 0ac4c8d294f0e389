// `node scripts/test.mjs TIER [PATH...] [VITEST'S FLAGS]` sets up what the tests need, and runs them.
// Paths choose files from any tier. With none, it runs TIER and those before it.
import { installMissingPrograms } from "./programs.mjs";
import { buildIfStale, installIfStale, run } from "./set-up.mjs";
import { TIERS } from "./tiers.mjs";

installIfStale();
const { createVitest, parseCLI } = await import("vitest/node");

async function tiersHolding(paths) {
  const vitest = await createVitest("test", { watch: false });
  const files = await vitest.globTestSpecifications(paths.map((path) => path.replace(/:\d+$/, "")));
  await vitest.close();
  return [...new Set(files.map(({ project }) => project.name))];
}

const [last, ...args] = process.argv.slice(2);
const names = Object.keys(TIERS);
const { filter: paths } = parseCLI(["vitest", "run", ...args]);
const tiers = paths.length > 0 ? await tiersHolding(paths) : names.slice(0, names.indexOf(last) + 1);

if (tiers.some((tier) => TIERS[tier].needsBuild)) buildIfStale();
installMissingPrograms([...new Set(tiers.flatMap((tier) => TIERS[tier].programs))]);
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...tiers.map((tier) => `--project=${tier}`), ...args]);
