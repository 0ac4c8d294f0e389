import { describe, expect, test } from "vitest";
import { HOST } from "../../../kernel/seats.ts";
import { CASTS } from "../rules/casts.ts";
import { battle, PASS, table, watching } from "../testing/scenes.ts";
import { cueWords, remoteOrder, rewindOrder } from "./cues.ts";
import { ownerWarning } from "./lobby/TriggerFields.tsx";
import { tableFrom } from "./table.ts";
import { reportLine, verdictLine } from "./words.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di"];
const nameOf = (seat) => NAMES[seat];
const STREAM = { adverts: false };

/** What a watcher's screen has to go by. */
function screenOf(match) {
  const seats = match.state.ships.map((_, seat) => ({ name: nameOf(seat) }));
  return tableFrom({ view: match.view(), seats, mySeats: [] });
}

function cueOf(match) {
  const { heading, hint } = cueWords(screenOf(match), match.state.phase);
  return `${heading}. ${hint}`;
}

/** Ada has marked two pips, at 1:00, and the show has run 3 s more. */
function marked(options, ships = [{}, {}]) {
  const match = watching(ships, options);
  match.wait(60_000);
  for (const type of ["pip", "pip"]) match.say(0, type);
  match.wait(3000);
  return match;
}

/** Bo challenges a pip and loses. Returns how the room was told to find it. */
function challenge(match, mark = 0) {
  match.say(1, "challenge", { mark });
  const { heading } = rewindOrder(screenOf(match), match.state.challenge);
  for (const seat of [0, 1]) match.say(seat, "vote", { mark, stands: true });
  return heading;
}

describe("beside a TV with adverts", () => {
  test("a challenge counts the adverts that have run, and is followed by winding forward", () => {
    const match = marked();
    match.say(1, "commercial");
    match.wait(31_000);
    expect(remoteOrder(screenOf(match))).toBeUndefined();
    // The pip is 34 s old, and its footage begins 4 s before it.
    expect(challenge(match)).toBe("Go back by 0:38");
    expect(remoteOrder(screenOf(match))).toBe("Ada: Wind forward to the adverts");
    expect(challenge(match, 1)).toBe("Go back to 0:07 before the adverts");
    match.passRound();
    expect(cueOf(match)).toMatch(/^Wind forward to the end of the adverts\. Bo has the remote/);
    match.nextRound();
    match.passRound();
    expect(cueOf(match)).toMatch(/^Wait for the show/);
  });

  test("the time in a Pause is not counted, and somebody is told to press play after it", () => {
    const match = marked();
    match.say(0, "pause");
    expect(remoteOrder(screenOf(match))).toBe("Ada: Pause now");
    match.passRound();
    expect(cueOf(match)).toMatch(/^Press play\. Bo has the remote/);

    const disputed = marked();
    disputed.say(0, "pause");
    disputed.wait(31_000);
    expect(challenge(disputed)).toBe("Go back by 0:07");
    expect(remoteOrder(screenOf(disputed))).toBe("Ada: Wind forward to the Pause");
  });

  test("somebody is told to wind forward after a challenge in the show", () => {
    const match = marked();
    expect(challenge(match)).toBe("Go back by 0:07");
    expect(cueOf(match)).toMatch(/^Wind forward to where you stopped, and press play\. Ada has the remote/);
  });
});

test("on a stream, a challenge in a round is followed by winding forward, and not by a second pause", () => {
  const match = marked(STREAM);
  match.say(0, "pause");
  expect(remoteOrder(screenOf(match))).toBe("Ada: Pause now, at 1:03");
  expect(challenge(match)).toBe("Go back to 0:56");
  expect(remoteOrder(screenOf(match))).toBe("Ada: Wind forward to 1:03, and pause");
  match.passRound();
  expect(cueOf(match)).toMatch(/^Wind forward to 1:03\. Bo has the remote/);
});

test.each([true, false])("episode 2 is said to be next, with adverts %s", (adverts) => {
  const match = marked({ adverts, episodes: 2 });
  challenge(match);
  match.say(HOST, "credits");
  match.passRound();
  expect(cueOf(match)).toMatch(/^Episode 2 is next/);
});

test.each([
  [0, "Bo has no pip to lose."],
  [1, "Bo loses a pip."],
])("a lost challenge with %i pips says: %s", (pips, words) => {
  const match = marked({}, [{}, { pips }]);
  challenge(match);
  expect(reportLine(match.state.reports[0], match.view(), nameOf)).toBe(`Ada's pip stands, by 2 to 0. ${words}`);
});

describe("the verdict", () => {
  const stop = (match) => {
    match.prompt({ type: "stop" });
    return verdictLine(match.view(), nameOf);
  };

  test("says which ship won it for a team that has less energy in all", () => {
    const match = battle([{}, { P: 6 }, {}, { P: 0, E: 0 }], { teams: 2, teamVictory: true });
    match.move(0, PASS);
    expect(stop(match)).toBe("Bo and Di win, as Bo's ship has the most energy");
  });

  test("names no winner until a ship has moved", () => {
    const ships = [{ P: 6 }, {}];
    for (const match of [table(ships, { dice: "table" }), watching(ships), battle(ships)]) {
      expect(stop(match)).toBeUndefined();
      expect(match.result).toMatchObject({ winners: [], isVoid: true });
    }
    const begun = battle(ships);
    begun.move(0, PASS);
    expect(stop(begun)).toBe("Ada wins, with the most energy");
  });
});

test("a trigger's owner from outside the cast is pointed out, and another name of one in it is not", () => {
  const warn = (character) => ownerWarning({ name: "Tea", character }, CASTS.tng.characters);
  expect(warn("Pickard")).toMatch(/^Nobody in the cast is called Pickard\. “Tea” has no button/);
  expect([undefined, "picard ", "Locutus"].map(warn)).toEqual([undefined, undefined, undefined]);
});
