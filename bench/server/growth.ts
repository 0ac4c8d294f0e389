import { inBatches, launchRumpus, median, scratchFolder } from "./processes.ts";
import { startTable } from "./tables.ts";

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** An Icehouse table whose log is made long by a player who keeps changing their mind about ending. */
async function longTable(port) {
  const table = await startTable(port, "icehouse", { stallSeconds: 0 }, 4);
  let agreed = false;
  const move = () => {
    agreed = !agreed;
    return table.play(0, { type: "agree", agreed });
  };
  const isPlaying = () => table.play(1, { type: "agree", agreed: true }).then(Boolean, () => false);
  while (!(await isPlaying())) await new Promise((resolve) => setTimeout(resolve, 200));
  return {
    code: table.code,
    async growTo(entries) {
      while ((await move()) < entries);
    },
    move,
  };
}

async function recordLength(program) {
  const data = scratchFolder();
  const first = await launchRumpus(program, data);
  const lengths = [500, 5000, 49_000];
  const tables = await Promise.all(lengths.map(() => longTable(first.port)));
  await Promise.all(tables.map((table, at) => table.growTo(lengths[at] - 200)));
  // In turn, so that a machine whose speed drifts treats them alike.
  const actions = lengths.map(() => []);
  for (let round = 0; round < 200; round++) {
    for (const [at, { move }] of tables.entries()) actions[at].push(await timed(move));
  }
  await first.stop();

  const wakes = lengths.map(() => []);
  for (let round = 0; round < 5; round++) {
    const server = await launchRumpus(program, data);
    const get = async (path) => (await fetch(`http://127.0.0.1:${server.port}/${path}`)).json();
    await get("healthz");
    for (const [at, { code }] of tables.entries()) wakes[at].push(await timed(() => get(`api/tables/${code}`)));
    await server.stop();
  }
  for (const [at, length] of lengths.entries()) {
    const [action, wake] = [median(actions[at]).toFixed(2), median(wakes[at]).toFixed(0)];
    console.log(`${length} entries: an action takes ${action} ms, and a new process wakes it in ${wake} ms`);
  }
  console.log("(target: 5,000 entries wake in under 100 ms)");
}

async function storedGames(program) {
  const data = scratchFolder();
  const playGame = async (port) => {
    const table = await startTable(port, "tally", { goal: 5 }, 2);
    for (let move = 0; move < 5; move++) await table.play(0, { type: "add" });
    table.close();
  };
  let stored = 0;
  for (const games of [1000, 10_000]) {
    const filler = await launchRumpus(program, data);
    await inBatches(games - stored, () => playGame(filler.port));
    await filler.stop();
    stored = games;
    let server;
    const startTime = await timed(async () => {
      server = await launchRumpus(program, data);
    });
    const times = [];
    for (let game = 0; game < 100; game++) times.push(await timed(() => playGame(server.port)));
    console.log(
      `${games} stored games: starts in ${startTime.toFixed(0)} ms, a short game from new table to result takes ` +
        `${median(times).toFixed(1)} ms, peak ${server.peakMemory().toFixed(0)} MB`,
    );
    await server.stop();
  }
}

export async function growth(program) {
  await recordLength(program);
  await storedGames(program);
}
