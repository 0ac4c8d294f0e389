// Times four experts, and plays games across every variant, level and number of players: `-- icehouse-bots [GAMES]`.
import icehouse from "../src/games/icehouse/rules/game.ts";
import { whyNotCall } from "../src/games/icehouse/rules/permits.ts";
import { exposedPads } from "../src/games/icehouse/rules/standing.ts";
import { mixOfOptions } from "../src/games/icehouse/testing/option-mixes.ts";
import worker from "../src/games/icehouse/worker.ts";
import { seededDice } from "../src/kernel/dice.ts";
import { playOut } from "../src/kernel/play-out.ts";

const games = Number(process.argv[2] ?? 100);

const before = process.cpuUsage();
for (let seed = 0; seed < 10; seed++) playOut(icehouse, worker, { bots: Array(4).fill("expert"), seed });
const { user, system } = process.cpuUsage(before);
console.log(`ten games of four experts: ${((user + system) / 1e6).toFixed(1)} s of CPU (target: under 40)`);

const counts = new Map();
const count = (name) => counts.set(name, (counts.get(name) ?? 0) + 1);
/** Counts the moves at which a level could have made a good call, and those at which it did. */
function watchedBot(turn) {
  const { view, seat, level, now } = turn;
  const action = worker.bot(turn);
  const exposed = exposedPads(view);
  if (exposed.length > 0 && !exposed.includes(seat) && !whyNotCall(view, seat, now)) {
    count(`good calls ${action?.type === "call" ? "made" : "missed"} by ${level}`);
  }
  return action;
}

let finished = 0;
let refused = 0;
for (let number = 0; number < games; number++) {
  const seed = `mixed ${number}`;
  const { options, bots } = mixOfOptions(seededDice(seed));
  const { match, refusals } = playOut(icehouse, { bot: watchedBot }, { bots, options, seed });
  if (match.result) finished++;
  refused += refusals.length;
  for (const { events } of match.entries) for (const { type } of events) count(type);
  count(`ending ${match.state.outcome?.ending}`);
}
console.log(`mixed games: ${finished} of ${games} finished, with ${refused} refused actions (target: all, with none)`);
console.log(
  [...counts]
    .sort()
    .map((pair) => pair.join(": "))
    .join(", "),
);
