import { expect, test } from "vitest";
import { seededDice } from "../../../kernel/dice.ts";
import { Soundtrack } from "./sound.ts";

const RATE = 8000;
const BLACK = { start: 20, end: 22 };
const dice = seededDice("hiss");

// Each sound is given by its level in decibels.
const tone =
  (level, hertz = 440) =>
  (time) =>
    Math.SQRT2 * 10 ** (level / 20) * Math.sin(2 * Math.PI * hertz * time);
const hiss = (level) => () => Math.sqrt(12) * 10 ** (level / 20) * (dice.fraction() - 0.5);
const talk = (level) => (time) => (time % 0.5 < 0.3 ? tone(level, 220)(time) : 0);
const none = () => 0;

function soundtrack({ show, overBlack = none, throughout = none }) {
  const at = (time) => throughout(time) + (time >= BLACK.start && time < BLACK.end ? overBlack : show)(time);
  return new Soundtrack(70, async ({ start, end }) => ({
    values: Float32Array.from({ length: (end - start) * RATE }, (_, sample) => at(start + sample / RATE)),
    rate: RATE,
  }));
}

test.each([
  ["nothing", true, { show: talk(-20) }],
  ["faint hiss", true, { show: talk(-20), throughout: hiss(-44) }],
  ["loud hiss", true, { show: talk(-16), throughout: hiss(-29) }],
  ["mains hum", true, { show: talk(-20), throughout: tone(-36, 60) }],
  ["the hiss of a faint recording", true, { show: talk(-50), throughout: hiss(-66) }],
  ["soft music", false, { show: tone(-20), overBlack: tone(-38) }],
  ["rain, in a film with no hiss", false, { show: talk(-16), overBlack: hiss(-34) }],
  ["the show's own sound, in a faint recording", false, { show: tone(-52), overBlack: tone(-52) }],
  ["a noise as loud as the show", false, { show: hiss(-30), overBlack: hiss(-30) }],
])("with %s over black, silence is %s", async (_, isSilent, film) => {
  const sound = soundtrack(film);
  expect([await sound.isEverHeard(), await sound.isSilent(BLACK)]).toEqual([true, isSilent]);
});

test("a track with only faint hiss on it is never heard", async () => {
  expect(await soundtrack({ show: hiss(-55) }).isEverHeard()).toBe(false);
});
