import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "../../../kernel/record.ts";
import { wordsFor } from "../../../protocol/words.ts";
import { readSheet } from "../sheet/read-sheet.ts";
import { writeSheet } from "../sheet/write-sheet.ts";
import { STRAIGHT, scene } from "../testing/scenes.ts";
import { explain } from "../ui/words.ts";
import bowling from "./game.ts";

/** A refusal has words, and every fact that they call for. */
const WHOLE_SENTENCE = /^(?!.*(undefined|NaN)).+[.!?]$/;

const options = fc.record({
  pyramids: fc.constantFrom("real", "screen"),
  practice: fc.boolean(),
  cubes: fc.integer({ min: 1, max: 5 }),
  balls: fc.constantFrom(2, 3),
  rack: fc.constantFrom("5L5M5S", "10S", "1L1S"),
  bonus: fc.constantFrom("pips", "pins"),
  lastSave: fc.constantFrom("bonus", "none"),
  foulPins: fc.constantFrom("removed", "respotted"),
});

const move = fc.record({
  type: fc.constantFrom("ball", "ball", "ball", "ball", "correct", "correct", "take-back", "sign", "undo", "skip"),
  /** A bit for each pin. */
  mask: fc.oneof(fc.nat(2 ** 15 - 1), fc.constant(2 ** 15 - 1), fc.constant(0)),
  isCareless: fc.integer({ min: 0, max: 7 }).map((roll) => roll === 0),
  foul: fc.integer({ min: 0, max: 4 }).map((roll) => roll === 0),
  seat: fc.nat(2),
  cube: fc.nat(2),
  ball: fc.nat(2),
});

function play(game, { type, mask, isCareless, foul, seat, cube, ball }) {
  const { up, turn, racks } = game.view();
  const from = isCareless || type === "correct" || !up ? [...racks[0].pieces.keys()] : up.pins.map(({ id }) => id);
  const pins = from.filter((id) => mask & (1 << id));
  const who = isCareless ? seat : (up?.seat ?? 0);
  if (type === "undo" || type === "skip") return game.prompt({ type });
  if (type !== "ball") return game.act(who, { type, turn, seat, cube, ball, pins, foul });
  if (game.options.pyramids === "real") return game.act(who, { type: "enter", turn, pins, foul });
  return game.act(who, { type: "throw", turn, throw: { ...STRAIGHT, back: foul ? 98 : 130 } }) ?? game.land(pins);
}

test("any moves conserve the pins, let the game end, replay the same, and score as the written sheet does", async () => {
  const moves = fc.array(move, { maxLength: 60, size: "max" });
  await fc.assert(
    fc.asyncProperty(options, fc.integer({ min: 1, max: 3 }), moves, async (chosen, seats, some) => {
      const game = scene(chosen, Math.min(seats, bowling.seats(bowling.options.parse(chosen)).max));
      for (const each of some) {
        const refusal = play(game, each);
        if (refusal) expect(explain(refusal, game.seats) ?? wordsFor(refusal), refusal.code).toMatch(WHOLE_SENTENCE);
        const { up, knocks, lines, racks } = game.view();
        if (!up) continue;
        const { balls } = lines[up.seat].cubes[up.cube];
        const atRack = knocks[up.seat][up.cube].slice(
          Math.max(
            0,
            balls.findLastIndex(({ isFirst }) => isFirst),
          ),
        );
        const gone = atRack.flatMap(({ pins, foul }) => (foul && chosen.foulPins === "respotted" ? [] : pins));
        const all = [...racks[up.seat].pieces.keys()];
        const accounted = [...(gone.length === all.length ? [] : gone), ...up.pins.map(({ id }) => id)];
        expect(accounted.sort((a, b) => a - b)).toEqual(all);
      }

      for (let cube = 0; cube < 15 && game.view().up; cube++) game.prompt({ type: "skip" });
      if (!game.result) game.send(0, { type: "sign" });
      expect(replay(bowling, JSON.parse(JSON.stringify(game.record())))).toEqual(game.state);

      const view = game.view();
      const sheet = await readSheet(writeSheet(view, ["#1", "F: X", "Lovelace, Ada"]), view.scoring);
      expect(sheet.players.map(({ total, complete }) => complete && total)).toEqual(game.result.scores);
    }),
    { numRuns: 150 },
  );
});
