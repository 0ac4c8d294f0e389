import { setTimeout as sleep } from "node:timers/promises";
import { loadGame } from "../../src/catalog/rules.ts";
import { loadWorker } from "../../src/catalog/workers.ts";
import { Heartbeat } from "../../src/client/heartbeat.ts";
import { playOut } from "../../src/kernel/play-out.ts";
import { launchRumpus, percentile } from "./processes.ts";
import { launchRelay, relayRoom } from "./relay.ts";
import { startTable } from "./tables.ts";

/** Tables open over about one game's length, so that they are at every stage when measuring begins. */
const RAMP_MS = 60_000;
/** Long enough to take in the server's full collections, which make most of the slow deliveries. */
const MEASURE_MS = 120_000;
const SEATS = 4;
const COUNTDOWN_MS = 5500;
/** The rules refuse a player's second piece that follows the first too closely. */
const SOONEST_MS = 500;

/** Whole games of legal plays and captures, to be played again over sockets. Calls are left out, as they stop play. */
async function scripts() {
  const [game, worker] = [await loadGame("icehouse"), await loadWorker("icehouse")];
  return Array.from({ length: 12 }, (_, seed) => {
    const moves = [];
    const bot = (turn) => {
      const move = worker.bot(turn);
      if (move?.type !== "play" && move?.type !== "capture") return undefined;
      moves.push([turn.seat, move]);
      return move;
    };
    playOut(game, { bot }, { bots: ["novice", "regular", "novice", "regular"], seed });
    return moves;
  });
}

/** Four players at Rumpus. `heard` is called with a seat and the number of each update that reaches it. */
async function rumpusTable(port, heard) {
  const table = await startTable(port, "icehouse", {}, SEATS);
  // As pages do.
  const heartbeats = table.players.map((player) => new Heartbeat(() => player.ask("beat")));
  for (const [seat, player] of table.players.entries()) {
    player.onText = (text) => {
      heartbeats[seat].hear();
      for (const [, seq] of text.matchAll(/"name":"update","message":\{"seq":(\d+)/g)) heard(seat, Number(seq));
    };
  }
  return {
    play: table.play,
    async close() {
      await table.players[0].act({ type: "use-power", power: "stop" });
      for (const heartbeat of heartbeats) heartbeat.stop();
      table.close();
    },
  };
}

/** The same moves through the relay, which numbers nothing, so the sender does. */
async function relayTable(port, heard) {
  const sockets = await relayRoom(port, SEATS);
  let lastSeq = 0;
  for (const [seat, socket] of sockets.entries()) {
    socket.on("message", (bytes) => heard(seat, Number(/"seq":(\d+)/.exec(bytes.toString())[1])));
  }
  return {
    async play(seat, move) {
      sockets[seat].send(JSON.stringify({ seq: ++lastSeq, action: { type: "play", match: 1, as: seat, move } }));
      return lastSeq;
    },
    close: () => sockets.map((socket) => socket.terminate()),
  };
}

async function measure(server, openTable, games, slots) {
  const delays = [];
  let actions = 0;
  let phase = "ramp";

  async function playGame(script) {
    const heard = Array.from({ length: SEATS }, () => new Map());
    const table = await openTable(server.port, (seat, seq) => {
      if (!heard[seat].has(seq)) heard[seat].set(seq, performance.now());
    });
    // Each table keeps its own place in the second. Timed from the last move, they would fall into convoys.
    let dueAt = performance.now() + COUNTDOWN_MS + 1000 * Math.random();
    await sleep(dueAt - performance.now());
    for (const [seat, move] of script) {
      if (phase === "over") break;
      const [sentAt, counts] = [performance.now(), phase === "measure"];
      const seq = await table.play(seat, move);
      dueAt += 1000;
      await sleep(Math.max(SOONEST_MS, dueAt - performance.now()));
      if (!counts) continue;
      actions++;
      // A screen that has still not heard counts as the time so far.
      for (const other of heard.filter((_, at) => at !== seat))
        delays.push((other.get(seq) ?? performance.now()) - sentAt);
    }
    await table.close();
  }

  const loops = Array.from({ length: slots }, async (_, slot) => {
    await sleep((RAMP_MS * slot) / slots);
    for (let round = 0; phase !== "over"; round++) await playGame(games[(slot + round) % games.length]);
  });
  await sleep(RAMP_MS + COUNTDOWN_MS);
  phase = "measure";
  const cpuFrom = server.cpuTime();
  await sleep(MEASURE_MS);
  phase = "over";
  const [cpu, memory] = [server.cpuTime() - cpuFrom, server.peakMemory()];
  await Promise.all(loops);
  await server.stop();
  const [p50, p99] = [0.5, 0.99].map((share) => percentile(delays, share));
  const rate = ((1000 * actions) / MEASURE_MS).toFixed(0);
  const costs = `peak ${memory.toFixed(0)} MB, ${(cpu / actions).toFixed(2)} ms of CPU an action`;
  return { p50, p99, text: `${rate} actions/s, p50 ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms, ${costs}` };
}

/** TABLES=100,500 chooses other loads. */
export async function latency(program) {
  const games = await scripts();
  for (const tableCount of (process.env.TABLES ?? "500,1000").split(",")) {
    // A tenth more, to make up for those that are counting down.
    const slots = Math.round(tableCount * 1.1);
    const ours = await measure(await launchRumpus(program), rumpusTable, games, slots);
    console.log(`${slots} tables, Rumpus: ${ours.text}`);
    const relay = await measure(await launchRelay(), relayTable, games, slots);
    console.log(`${slots} tables, a bare ws relay: ${relay.text}`);
    const [p50, p99] = ["p50", "p99"].map((figure) => (ours[figure] / relay[figure]).toFixed(1));
    console.log(`Rumpus takes ${p50} times the relay's p50, and ${p99} times its p99`);
  }
  console.log("(target at 1,000: p99 under 50 ms, in under 600 MB)");
}
