import { setTimeout as sleep } from "node:timers/promises";
import { STRAIGHT } from "../../src/games/bowling/testing/scenes.ts";
import { launchRumpus, percentile } from "../server/processes.ts";
import { startTable } from "../server/tables.ts";

const SCOREKEEPERS = 10;
const LANES = 3;
/** Quiet and busy spells take turns, so that both meet the same noise from the machine. */
const SPELLS = 8;
const SPELL_MS = 2500;

/** How long other tables wait for an answer, with the lanes idle and with them throwing without a pause. */
export async function latency() {
  const server = await launchRumpus([process.execPath, "dist/node/rumpus.js"]);
  const delays = { "warm-up": [], quiet: [], busy: [] };
  let spell = "warm-up";
  let throws = 0;

  async function keepScore(place) {
    const table = await startTable(server.port, "bowling", { pyramids: "real" }, 1);
    await sleep(5 * place);
    for (let turn = 0; spell; turn++) {
      const [from, during] = [performance.now(), spell];
      await table.play(0, turn % 2 ? { type: "take-back", turn } : { type: "enter", turn, pins: [3], foul: false });
      delays[during].push(performance.now() - from);
      await sleep(50);
    }
    table.close();
  }

  async function bowl() {
    const table = await startTable(server.port, "bowling", { practice: true }, 1);
    let heard = 0;
    table.players[0].onEvent = (_name, { seq = 0 }) => {
      heard = Math.max(heard, seq);
    };
    for (let turn = 0; spell; turn += 2) {
      while (spell === "quiet") await sleep(20);
      const seq = await table.play(0, { type: "throw", turn, throw: { ...STRAIGHT, speed: 7 } });
      while (heard <= seq) await sleep(5);
      if (spell === "busy") throws++;
      await table.play(0, { type: "take-back", turn: turn + 1 });
    }
    table.close();
  }

  const loops = [
    ...Array.from({ length: SCOREKEEPERS }, (_, place) => keepScore(place)),
    ...Array.from({ length: LANES }, bowl),
  ];
  await sleep(2 * SPELL_MS);
  for (let count = 0; count < SPELLS; count++) {
    spell = count % 2 ? "quiet" : "busy";
    await sleep(SPELL_MS);
  }
  spell = undefined;
  await Promise.all(loops);
  await server.stop();

  const spread = (values) =>
    `p50 ${percentile(values, 0.5).toFixed(1)} ms, p99 ${percentile(values, 0.99).toFixed(1)} ms`;
  console.log(`other tables, with no throws: ${spread(delays.quiet)}`);
  console.log(
    `other tables, during ${((2000 * throws) / SPELLS / SPELL_MS).toFixed(0)} throws a second: ${spread(delays.busy)}`,
  );
  console.log("(target: unmoved)");
}
