import { POCKET } from "../../src/games/bowling/bot/bot.ts";
import { LONGEST_THROW_MS, runThrow } from "../../src/games/bowling/physics/run-throw.ts";
import { CROSS, GALLERY } from "../../src/games/bowling/rules/gallery.ts";
import { driftOf, inspect } from "../../src/games/bowling/testing/inspect.ts";
import { hardThrow, throwAt } from "../../src/games/bowling/testing/throws.ts";

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function time(name, inputs) {
  const [wallFrom, cpuFrom] = [performance.now(), process.cpuUsage()];
  const runs = inputs.map((input) => runThrow(input));
  const { user, system } = process.cpuUsage(cpuFrom);
  const [wall, cpu] = [performance.now() - wallFrom, (user + system) / 1000];
  const lasted = runs.reduce((sum, { outcome }) => sum + outcome.lastedMs, 0);
  const bytes = runs.reduce((sum, { show }) => sum + JSON.stringify(show).length, 0);
  const each = (total) => (total / inputs.length).toFixed(0);
  console.log(
    `${name}: ${each(lasted)} ms of throw in ${each(wall)} ms (${each(cpu)} of CPU), ` +
      `${(lasted / wall).toFixed(1)} times real time (${(lasted / cpu).toFixed(1)} by CPU), ${each(bytes / 1000)} KB of keyframes`,
  );
}

export function speed() {
  time("the first 40, while the engine is compiled", seeds(40).map(hardThrow));
  time("any ball at any full rack", seeds(150).map(hardThrow));
  const pocket = { ...POCKET, speed: 7 };
  time(
    "full speed into the cross's pocket",
    seeds(150).map((seed) => throwAt(CROSS, "metal-d20", pocket, seed)),
  );
  console.log("(target: 15 times real time)");
}

export function soundness() {
  const drift = Math.max(...GALLERY.map((rack) => driftOf(rack, 5)));
  console.log(`most drift of any gallery rack in 5 s: ${drift.toFixed(2)} mm (target: under 0.5)`);
  const runs = seeds(1000).map((seed) => {
    const { passes, energyGain, outcome } = inspect(hardThrow(seed));
    for (const pass of passes) console.log(`seed ${seed}: ${pass}`);
    return { passes, energyGain, isCutOff: outcome.lastedMs >= LONGEST_THROW_MS };
  });
  const gain = 100 * Math.max(...runs.map(({ energyGain }) => energyGain));
  console.log(
    `throws in which something passed through: ${runs.filter(({ passes }) => passes.length > 0).length} of 1,000 (target: 0)`,
  );
  console.log(
    `most energy gained: ${gain.toFixed(1)}%; ended unsettled: ${runs.filter(({ isCutOff }) => isCutOff).length}`,
  );
}
