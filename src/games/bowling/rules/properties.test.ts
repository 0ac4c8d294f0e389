import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "../../../kernel/record.ts";
import { wordsFor } from "../../../protocol/words.ts";
import { readSheet } from "../sheet/read-sheet.ts";
import { writeSheet } from "../sheet/write-sheet.ts";
import { STRAIGHT, scene } from "../testing/scenes.ts";
import { explain } from "../ui/words.ts";
import bowling from "./game.ts";
import { closedSheet } from "./result.ts";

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
  bySize: fc.boolean(),
  seat: fc.nat(2),
  cube: fc.nat(2),
  ball: fc.nat(2),
});

function play(game, { type, mask, isCareless, foul, bySize, seat, cube, ball }) {
  const { up, turn, racks } = game.view();
  const from = isCareless || type === "correct" || !up ? [...racks[0].pieces.keys()] : up.pins.map(({ id }) => id);
  const pins = from.filter((id) => mask & (1 << id));
  const who = isCareless ? seat : (up?.seat ?? 0);
  if (type === "undo" || type === "skip") return game.prompt({ type });
  if (type !== "ball") return game.act(who, { type, turn, seat, cube, ball, pins, foul, bySize });
  if (game.options.pyramids === "real") return game.act(who, { type: "enter", turn, pins, foul, bySize });
  return game.act(who, { type: "throw", turn, throw: { ...STRAIGHT, back: foul ? 98 : 130 } }) ?? game.land(pins);
}

test("any moves conserve the pins, let the game end, replay the same, and score as the written sheet does", async () => {
  const moves = fc.array(move, { maxLength: 60, size: "max" });
  await fc.assert(
    fc.asyncProperty(
      options,
      fc.integer({ min: 1, max: 3 }),
      moves,
      fc.boolean(),
      async (chosen, seats, some, isStopped) => {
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

        if (isStopped && !game.result) game.prompt({ type: "stop" });
        for (let cube = 0; cube < 15 && game.view().up; cube++) game.prompt({ type: "skip" });
        if (!game.result) game.send(0, { type: "sign" });
        expect(replay(bowling, JSON.parse(JSON.stringify(game.record())))).toEqual(game.state);

        const view = game.view();
        expect(view.lines.map(({ total }) => total)).toEqual(game.result.scores);
        const sheet = await readSheet(writeSheet(closedSheet(view), ["#1", "F: X", "Lovelace, Ada"]), view.scoring);
        expect(sheet.players.map(({ total, complete }) => complete && total)).toEqual(game.result.scores);
      },
    ),
    { numRuns: 150 },
  );
});

test("after a correction, each later ball that was counted by size keeps its count while enough pins stand", () => {
  const SIZES = [1, 2, 3];
  // With at most four of a size in a ball, and one small pin left over, no ball clears the rack.
  const count = fc.tuple(fc.nat(4), fc.nat(4), fc.nat(4));
  const cubes = fc.array(count, { minLength: 2, maxLength: 3 });
  /** What each ball can have of what it asks for, in order, from a stash less that one small pin. */
  const shares = (asked) => {
    const left = [4, 5, 5];
    return asked.map((wanted) =>
      wanted.map((number, size) => {
        const given = Math.min(number, left[size]);
        left[size] -= given;
        return given;
      }),
    );
  };
  fc.assert(
    fc.property(cubes, fc.nat(1), count, fc.boolean(), (asked, ball, change, isFromTheEnd) => {
      const game = scene({ pyramids: "real" }, 1);
      const { pieces } = game.view().racks[0];
      const ofSize = (ids, size) => ids.filter((id) => pieces[id].size === size);
      const knocks = () => game.view().knocks[0][0];
      const pick = (counts, before, isReversed) => {
        const standing = [...pieces.keys()].filter((id) => !before.some(({ pins }) => pins.includes(id)));
        if (isReversed) standing.reverse();
        return SIZES.flatMap((size) => ofSize(standing, size).slice(0, counts[size - 1]));
      };
      const entered = shares(asked);
      for (const counts of entered) {
        game.send(0, { type: "enter", pins: pick(counts, knocks(), true), foul: false, bySize: true });
      }
      // The later balls must not come to the last small pin either.
      const wanted = entered.with(ball, change);
      fc.pre(wanted.reduce((smalls, [small]) => smalls + small, 0) <= 4);
      const expected = shares(wanted);
      expect(game.correct(0, 0, ball, pick(expected[ball], knocks().slice(0, ball), isFromTheEnd))).toBeUndefined();
      expect(knocks().map(({ pins }) => SIZES.map((size) => ofSize(pins, size).length))).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});
