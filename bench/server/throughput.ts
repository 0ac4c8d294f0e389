import { execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { inBatches, launch, launchRumpus, median } from "./processes.ts";
import { startTable } from "./tables.ts";
import { Wire } from "./wire.ts";

const PEERS = "bench/server/peers";
const TABLES = 100;
/** Each of two players moves this often, in turn, and the table is then replaced. */
const GOAL = 250;
const WARM_MS = 3000;
const MEASURE_MS = 6000;
const ROUNDS = 3;

let lastRoom = 0;

async function rumpusTable(port) {
  const table = await startTable(port, "tally", { goal: GOAL }, 2);
  return { move: (seat) => table.play(seat, { type: "add" }), close: table.close };
}

async function boardgameTable(port) {
  const match = `match${++lastRoom}`;
  const players = [];
  for (const seat of ["0", "1"]) {
    const player = await Wire.open(port, { namespace: "/tally" });
    await new Promise((resolve) => {
      player.onEvent = (name) => name === "sync" && resolve();
      player.send("sync", match, seat, undefined, 2);
    });
    players.push(player);
  }
  let stateId = 0;
  const move = (seat) =>
    new Promise((resolve) => {
      const playerID = String(seat);
      const next = stateId + 1;
      players[seat].onEvent = (name, _match, _from, to) => name === "patch" && to === next && resolve();
      players[seat].send(
        "update",
        { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID } },
        stateId++,
        match,
        playerID,
      );
    });
  return { move, close: () => players.map((player) => player.close()) };
}

async function relayTable(port) {
  const url = `ws://127.0.0.1:${port}/${++lastRoom}`;
  const players = [new WebSocket(url), new WebSocket(url)];
  await Promise.all(players.map((player) => once(player, "open")));
  let awaited;
  for (const [seat, player] of players.entries()) {
    player.on("message", (bytes) => JSON.parse(bytes).seat === seat && awaited());
  }
  const move = (seat) =>
    new Promise((resolve) => {
      awaited = resolve;
      players[seat].send(JSON.stringify({ type: "add", seat }));
    });
  return { move, close: () => players.map((player) => player.terminate()) };
}

async function measure(server, openTable) {
  let moves = 0;
  let isOver = false;
  const play = async (first) => {
    for (let table = first; !isOver; table = await openTable(server.port)) {
      for (let turn = 0; turn < 2 * GOAL - 1 && !isOver; turn++, moves++) await table.move(turn % 2);
      table.close();
      if (isOver) return;
    }
  };
  const loops = (await inBatches(TABLES, () => openTable(server.port))).map(play);
  await sleep(WARM_MS);
  const [from, cpuFrom, began] = [moves, server.cpuTime(), performance.now()];
  await sleep(MEASURE_MS);
  const made = moves - from;
  const figures = {
    rate: (1000 * made) / (performance.now() - began),
    cpu: (1000 * (server.cpuTime() - cpuFrom)) / made,
  };
  isOver = true;
  await Promise.all(loops);
  await server.stop();
  return figures;
}

export async function throughput(program) {
  if (!existsSync(`${PEERS}/node_modules`)) execSync("npm install --no-package-lock --ignore-scripts", { cwd: PEERS });
  const entrants = [
    ["Rumpus, each action on disk", () => launchRumpus(program), rumpusTable],
    ["boardgame.io, in memory", () => launch([process.execPath, `${PEERS}/boardgame.cjs`, GOAL]), boardgameTable],
    ["a bare ws relay", () => launch([process.execPath, `${PEERS}/relay.cjs`]), relayTable],
  ];
  const runs = entrants.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, [, start, openTable]] of entrants.entries()) runs[at].push(await measure(await start(), openTable));
  }
  const rates = runs.map((figures) => median(figures.map(({ rate }) => rate)));
  for (const [at, [name]] of entrants.entries()) {
    const cpu = median(runs[at].map((figures) => figures.cpu));
    const all = runs[at].map(({ rate }) => rate.toFixed(0)).join(", ");
    console.log(`${name}: ${rates[at].toFixed(0)} actions/s (of ${all}), ${cpu.toFixed(0)} µs of CPU each`);
  }
  console.log(`Rumpus is ${(rates[0] / rates[1]).toFixed(2)} times boardgame.io (target: 3)`);
}
