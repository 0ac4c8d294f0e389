import { describe, expect, test } from "vitest";
import { HOST, seatViewer } from "../../../kernel/seats.ts";
import { attack, battle, PASS, repair } from "../testing/scenes.ts";
import { STANDARD_DECK } from "./cards.ts";
import game from "./game.ts";

const only = (name, copies = 1) => ({
  cards: true,
  deck: [{ ...STANDARD_DECK.find((card) => card.name === name), copies }],
});
const DRAW = { kind: "draw" };
const KEEP = { kind: "keep" };
const PLAY = { kind: "card", held: 0 };

describe("cards", () => {
  test("Borg Attack takes 1 from every other generator, and a spent deck is reshuffled", () => {
    const match = battle([{}, { S1: 0.5 }, {}], only("Borg Attack"));
    match.move(0, DRAW);
    expect(match.move(0, PASS)).toBe("play-or-keep");
    match.move(0, PLAY);
    expect(match.state.ships.map(({ energy }) => [energy.S1, energy.S2])).toEqual([
      [4, 4],
      [0, 3],
      [3, 3],
    ]);
    match.move(1, DRAW);
    match.move(1, KEEP);
    expect(match.move(2, DRAW)).toBe("no-cards");
  });

  test("a cloak holds until two more turns are finished, and stops a blast", () => {
    const match = battle([{}, {}, {}], only("Cloaking Device"));
    match.move(0, DRAW);
    match.move(0, PLAY);
    expect(match.move(1, attack(0, "E"))).toBe("cloaked");
    match.move(1, PASS);
    match.move(2, { kind: "selfDestruct" }, 1);
    expect(match.state.ships.map(({ energy }) => energy.E)).toEqual([4, 2, 0]);
    match.nextRound();
    match.nextRound();
    expect(match.move(1, attack(0, "E"))).toBe("cloaked");
    match.move(1, PASS);
    match.move(0, PASS);
    expect(match.ship(0).cloak).toBe(0);
  });

  test("games that differ only in a hand tell everyone else the same, until the card is shown", () => {
    const others = [seatViewer(1, 2), { seats: [], host: true, screen: true }];
    const [first, second] = [0, 1].map((card) => {
      const match = battle([{}, {}, {}], { cards: true });
      match.dice = { ...match.dice, pick: () => card };
      const heard = [];
      const listen = () => {
        const { events } = match.entries.at(-1);
        for (const viewer of others)
          heard.push(
            match.view(viewer),
            events.map((event) => game.tell(event, viewer)),
          );
      };
      for (const [seat, move] of [
        [0, DRAW],
        [0, KEEP],
        [1, PASS],
        [2, PASS],
      ]) {
        expect(match.say(seat, "move", { turn: match.state.turn, move })).toBeUndefined();
        listen();
      }
      return { heard, hand: match.view(seatViewer(0)).hands[0] };
    });
    expect([first.hand, second.hand]).toEqual([[0], [1]]);
    expect(first.heard).toEqual(second.heard);
  });

  test("a special power works once", () => {
    const match = battle([{}, {}], { powers: true, deck: only("Saboteur").deck });
    expect(match.move(0, { kind: "power" })).toBe("bad-target");
    match.move(0, { kind: "power", target: 1 });
    expect(match.ship(1).energy.P).toBe(1);
    match.nextRound();
    match.move(1, PASS);
    expect(match.move(0, { kind: "power", target: 1 })).toBe("power-spent");
  });
});

describe("takeovers", () => {
  const DYING = { P: 1, E: 1, S1: 0, S2: 0 };
  const GIFT = { to: "S1", from: { E: 2 } };
  function taken(ships, options) {
    const match = battle(ships, { takeovers: true, ...options });
    match.move(0, { kind: "surrender", to: 1 });
    match.reply(1, "answer", { gift: GIFT });
    return match;
  }

  test("an offer is made once a turn, and a refusal or a lapse does not use the turn", () => {
    const match = battle([DYING, {}, {}], { takeovers: true });
    match.move(0, { kind: "surrender", to: 1 });
    expect(match.reply(1, "answer", { gift: { to: "P", from: { E: 0.5 } } })).toBe("gift-too-small");
    match.wait(30_000);
    expect(match.move(0, { kind: "surrender", to: 2 })).toBe("offered-already");
    expect(match.move(0, PASS)).toBeUndefined();
    expect(match.move(1, { kind: "surrender", to: 2 })).toBe("too-strong");
  });

  test("the captor pays, and then moves the captive, though never to self-destruct", () => {
    const match = taken([DYING, {}, {}]);
    expect([match.ship(0).energy.S1, match.ship(1).energy.E]).toEqual([2, 2]);
    match.nextRound();
    match.move(2, PASS);
    expect(match.move(0, PASS)).toBe("not-your-turn");
    expect(match.move(1, { kind: "selfDestruct" })).toBe("captive");
    match.move(1, repair("S2"), 1);
    expect(match.ship(0).energy.S2).toBe(2);
  });

  test("ten pips in captivity, past 100 too, let the captive rebel and still move", () => {
    const match = taken([{ ...DYING, pips: 100 }, {}, {}]);
    match.passRound();
    match.roll();
    for (let pip = 0; pip < 10; pip++) match.say(0, "pip");
    match.say(HOST, "commercial");
    match.move(2, PASS);
    expect(match.move(1, PASS)).toBe("not-your-turn");
    match.reply(0, "rebel", { rebels: true });
    expect(match.move(0, PASS)).toBeUndefined();
  });

  test("a captive is freed when its captor dies", () => {
    const match = taken([DYING, { pips: 0 }, {}]);
    match.move(1, { kind: "selfDestruct" }, 1, 1);
    expect(match.ship(0).captivity).toBeNull();
  });

  test("a captor wins when a round ends with only its captives left", () => {
    const match = taken([DYING, {}]);
    expect(match.result).toBeUndefined();
    match.move(1, PASS);
    expect(match.result.winners).toEqual([1]);
  });
});

test.each([
  [false, undefined],
  [true, [0, 2]],
])("with teamVictory %s, two allies left give winners %j", (teamVictory, winners) => {
  const match = battle([{}, { P: 1, E: 0, S1: 0, S2: 0 }, {}], { teams: 2, teamVictory });
  match.move(0, attack(1, "P"));
  expect(match.result?.winners).toEqual(winners);
});
