import { POCKET as POCKET_LINE } from "../../src/games/bowling/bot/bot.ts";
import { runThrow } from "../../src/games/bowling/physics/run-throw.ts";
import { BALL_IDS } from "../../src/games/bowling/rules/balls.ts";
import { standingOf } from "../../src/games/bowling/rules/down.ts";
import { CROSS, GALLERY } from "../../src/games/bowling/rules/gallery.ts";
import bowling from "../../src/games/bowling/rules/game.ts";
import { throwAt } from "../../src/games/bowling/testing/throws.ts";
import worker from "../../src/games/bowling/worker.ts";
import { seededDice } from "../../src/kernel/dice.ts";
import { Match } from "../../src/kernel/match.ts";
import { columns } from "../../src/text/terminal.ts";
import { seeds } from "./physics.ts";

const THROWS = 100;
const POCKET = { ...POCKET_LINE, speed: 6.8 };

function firstBalls(name, rack, ball, meant) {
  const left = seeds(THROWS).map((seed) => standingOf(runThrow(throwAt(rack, ball, meant, seed)).outcome.pins).length);
  const felled = 15 - left.reduce((sum, count) => sum + count) / THROWS;
  return [name, felled.toFixed(1), `${((100 * left.filter((count) => count === 0).length) / THROWS).toFixed(0)}%`];
}

function expertsOpening(rack) {
  const match = new Match(bowling, { seats: [{ name: "Bot", colour: "red", kit: { rack } }] });
  const { back: _, ...meant } = worker.bot({ view: match.view(), seat: 0, level: "expert", dice: seededDice(1) }).throw;
  return meant;
}

/** What the first ball does, as the throw, the ball and the rack change. */
export function rates() {
  const show = (what, rows) => console.log(`${columns([what, "pins felled", "strikes"], rows)}\n`);
  const changes = {
    "the pocket": {},
    "no curve": { curve: 0 },
    "6 mm to the left": { across: 2 },
    "12 mm to the left": { across: -4 },
    "12 mm to the right": { across: 20 },
    "at 5 m/s": { speed: 5 },
    "at 3 m/s": { speed: 3 },
    "from 15 mm up": { height: 15 },
    "straight down an arm": { side: 0, across: 0, curve: 0 },
    "between two arms": { side: 45, across: 0, curve: 0 },
  };
  show(
    "throw",
    Object.entries(changes).map(([name, change]) => firstBalls(name, CROSS, "metal-d20", { ...POCKET, ...change })),
  );
  show(
    "ball, in the pocket",
    BALL_IDS.map((ball) => firstBalls(ball, CROSS, ball, POCKET)),
  );
  show(
    "rack, by the expert",
    GALLERY.map((rack) => firstBalls(rack.name, rack, "metal-d20", expertsOpening(rack))),
  );
}
