import { execFileSync } from "node:child_process";

function simulate(games, bots, ...options) {
  const settings = options.flatMap((pair) => ["--set", pair]);
  const args = ["simulate", "episode", "--json", "--games", games, "--bots", bots, ...settings];
  return JSON.parse(execFileSync(process.execPath, ["dist/node/rumpus.js", ...args], { encoding: "utf8" }));
}

function report(what, { games, finished, refused, bots }) {
  const total = (figure) => bots.reduce((sum, { figures }) => sum + figures[figure], 0);
  const shares = bots.map(({ level, wins }) => `${level} ${((100 * wins) / games).toFixed(1)}%`).join(", ");
  console.log(`${what}\n  ${finished} of ${games} finished, ${refused} moves refused; ${shares}`);
  console.log(
    `  ${total("hits")} hits in ${total("attacks")} attacks, where the odds expect ${total("expectedHits").toFixed(0)}`,
  );
}

const ADD_ONS = ["cards", "powers", "takeovers", "teamVictory", "twoCharacters", "extraEnergy"].map(
  (name) => `${name}=true`,
);

report("An expert against three random bots (70% wanted)", simulate(2000, "expert,random,random,random"));
report(
  "Every add-on (all must finish)",
  simulate(1000, "expert,regular,novice,random", ...ADD_ONS, "teams=2", "episodes=2"),
);
report("The four levels", simulate(1000, "expert,regular,novice,random"));
