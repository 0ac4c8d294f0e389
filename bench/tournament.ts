import { seededDice } from "../src/kernel/dice.ts";
import { planRounds } from "../src/tournament/rules/seating/plan.ts";
import { tableSizes } from "../src/tournament/rules/seating/sizes.ts";
import { oddSpread, repeatsOf, upTo } from "../src/tournament/testing/seatings.ts";

const GAMES = 5;
const SEEDS = 10;
const TARGET_MS = 1000;

/** The peer: each round is shuffled and dealt out, as an organiser with a hat would. */
function fromAHat(players, dice) {
  const round = () => {
    const line = dice.shuffle(upTo(players));
    return tableSizes(players).map((size) => line.splice(0, size));
  };
  return upTo(GAMES).flatMap(round);
}

function timed(work) {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  const value = work();
  const { user, system } = process.cpuUsage(cpu);
  return { value, wall: performance.now() - wall, cpu: (user + system) / 1000 };
}

function measure(players) {
  const runs = upTo(SEEDS).map((seed) => {
    const dice = seededDice(seed);
    const plan = timed(() => planRounds(upTo(players), GAMES, [], dice));
    const late = timed(() => planRounds(upTo(players + 1), GAMES, plan.value.slice(0, 2).flat(), dice));
    return { plan, late, hat: repeatsOf(fromAHat(players, dice)) };
  });
  const worst = (figure) => Math.round(Math.max(...runs.map(figure)));
  const mean = (figure) => runs.map(figure).reduce((a, b) => a + b) / SEEDS;
  return {
    players,
    "worst ms": worst(({ plan }) => plan.wall),
    "worst CPU ms": worst(({ plan }) => plan.cpu),
    "latecomer ms": worst(({ late }) => late.wall),
    repeats: mean(({ plan }) => repeatsOf(plan.value.flat())),
    "from a hat": mean(({ hat }) => hat),
    "odd spread": worst(({ plan }) => oddSpread(upTo(players), plan.value.flat())),
  };
}

// 200 goes first, while the code is cold.
const rows = [200, 8, 12, 13, 16, 17, 18, 21, 22, 25, 50, 1023].map(measure);
console.log(`Seating a phase of ${GAMES} games, over ${SEEDS} seeds. Repeats are means, and the rest worst cases.`);
console.table(rows);
console.log(`200 players: ${rows[0]["worst ms"]} ms (target: under ${TARGET_MS} ms)`);
