// Joins an Icehouse table and stands its pyramids in a ring.
//   node examples/bot.mjs http://localhost:4747 CODE
import { setTimeout as wait } from "node:timers/promises";
import { joinTable, newSecret } from "rumpus/client";

const [url, code] = process.argv.slice(2);
const table = joinTable({ url, code, secret: newSecret() });
await table.until();

const refusal = await table.act({ type: "sit", name: "Ringmaster" });
if (refusal) throw new Error(`No seat: ${refusal.code}`);

// A change of options un-readies everyone, so agree for as long as the lobby lasts.
const isReady = ({ seats, you }) => seats[you.seats[0]].ready;
while (table.state.view.phase === "lobby") {
  await table.act({ type: "ready", ready: true });
  await table.until((view) => view.phase !== "lobby" || !isReady(view));
}

let angle = 0;
while (table.state.view.phase === "playing") {
  const { match, play, you } = table.state.view;
  const [seat] = you.seats;
  const [piece] = play.pads[seat].pieces;
  angle += 0.4;
  const spot = { x: 150 * Math.cos(angle), y: 150 * Math.sin(angle), heading: 0 };
  // A refusal, such as "not-started", only means that we try again further round.
  const move = piece && { type: "play", piece: piece.id, stance: "standing", ...spot };
  if (move) await table.act({ type: "play", match, as: seat, move });
  await wait(500);
}

const { result, you } = table.state.view;
console.log(`Ringmaster scored ${result.scores[you.seats[0]]}.`);
table.close();
