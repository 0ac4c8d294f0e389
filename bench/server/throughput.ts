import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inBatches, launch, launchRumpus } from "./processes.ts";
import { launchRelay, PEERS, relayRoom } from "./relay.ts";
import { startTable } from "./tables.ts";
import { SocketIoWire } from "./wire.ts";

const TABLES = 100;
/** Each of two players moves this often, in turn, and the table is then replaced. */
const GOAL = 250;
const MOVES = 2 * GOAL - 1;
/** The servers take short turns, so that a machine whose speed drifts treats them alike. */
const TURN_MS = 1000;
const SETTLE_MS = 50;
const WARM_TURNS = 8;
const TURNS = 24;

let lastRoom = 0;

async function rumpusTable(port) {
  const table = await startTable(port, "tally", { goal: GOAL }, 2);
  return { move: (seat) => table.play(seat, { type: "add" }), close: table.close };
}

async function boardgameTable(port) {
  const match = `match${++lastRoom}`;
  const players = [];
  for (const seat of ["0", "1"]) {
    const player = await SocketIoWire.open(port, "/tally");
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
  const players = await relayRoom(port, 2);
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

/** Tables at one server, which play only during its turns. */
async function seatTables(server, openTable) {
  let moves = 0;
  let resume;
  const rest = () =>
    new Promise((resolve) => {
      resume = resolve;
    });
  let resting = rest();
  const play = async (first, slot) => {
    // The first games are cut to every length, so that tables are replaced at an even rate.
    let length = Math.ceil((MOVES * (slot + 1)) / TABLES);
    for (let table = first; ; table = await openTable(server.port), length = MOVES) {
      for (let turn = 0; turn < length; turn++, moves++) {
        if (resting) await resting;
        await table.move(turn % 2);
      }
      table.close();
    }
  };
  (await inBatches(TABLES, () => openTable(server.port))).forEach(play);

  return async function takeTurn() {
    resting = undefined;
    resume();
    await sleep(SETTLE_MS);
    const [from, cpuFrom, began] = [moves, server.cpuTime(), performance.now()];
    await sleep(TURN_MS);
    const turn = { moves: moves - from, cpu: server.cpuTime() - cpuFrom, time: performance.now() - began };
    resting = rest();
    await sleep(SETTLE_MS);
    return turn;
  };
}

const total = (turns, what) => turns.reduce((sum, turn) => sum + turn[what], 0);
const rateOf = (turns) => (1000 * total(turns, "moves")) / total(turns, "time");

export async function throughput(program) {
  if (!existsSync(`${PEERS}/node_modules`)) execSync("npm install --no-package-lock --ignore-scripts", { cwd: PEERS });
  const entrants = [];
  for (const [name, server, openTable] of [
    ["Rumpus, each action on disk", await launchRumpus(program), rumpusTable],
    ["boardgame.io, in memory", await launch([process.execPath, `${PEERS}/boardgame.cjs`, GOAL]), boardgameTable],
    ["a bare ws relay", await launchRelay(), relayTable],
  ]) {
    entrants.push({ name, server, takeTurn: await seatTables(server, openTable), turns: [] });
  }
  for (let round = -WARM_TURNS; round < TURNS; round++) {
    for (const { takeTurn, turns } of entrants) {
      const turn = await takeTurn();
      if (round >= 0) turns.push(turn);
    }
  }
  for (const { name, server, turns } of entrants) {
    const cpu = (1000 * total(turns, "cpu")) / total(turns, "moves");
    console.log(`${name}: ${rateOf(turns).toFixed(0)} actions/s, ${cpu.toFixed(0)} µs of CPU each`);
    await server.stop();
  }
  const [ours, theirs] = entrants.map(({ turns }) => rateOf(turns));
  console.log(`Rumpus is ${(ours / theirs).toFixed(2)} times boardgame.io (target: 3.5)`);
}
