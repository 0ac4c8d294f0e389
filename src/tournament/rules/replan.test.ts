import fc from "fast-check";
import { expect, test } from "vitest";
import { formatOf, Scene, seated, tablesOf } from "../testing/scene.ts";
import { meetingsOf, oddSpread } from "../testing/seatings.ts";
import { activeField, gamesOf, isValid, pendingGames } from "./board.ts";

const heats = (games) => formatOf(seated("Heats", games));
const tablesPlayed = (scene) =>
  gamesOf(scene.board, 0)
    .filter(isValid)
    .map(({ players }) => players);
const firstSeatWins = (_, seat) => 20 - seat;

test("from 4 to 200 players, with latecomers, withdrawals and replays, everyone gets their games at one table at a time", () => {
  const turn = fc.record({
    after: fc.nat(12),
    kind: fc.constantFrom("late", "leaves", "walks out", "void"),
    who: fc.nat(),
  });
  const tournament = fc.record({
    players: fc.oneof({ weight: 5, arbitrary: fc.integer({ min: 4, max: 24 }) }, fc.integer({ min: 25, max: 200 })),
    games: fc.integer({ min: 1, max: 5 }),
    tables: fc.integer({ min: 1, max: 30 }),
    pace: fc.constantFrom("flow", "rounds"),
    turns: fc.array(turn, { maxLength: 5 }),
    seed: fc.nat(),
  });
  const holds = ({ players, games, tables, pace, turns, seed }) => {
    const scene = new Scene({ players, seed, pace, format: heats(games), tables: tablesOf(tables) });
    const play = (count, scoreOf = firstSeatWins) => {
      for (let played = 0; played < count && scene.atTables.length > 0; played++) {
        const now = scene.atTables;
        const sitting = now.flatMap((game) => game.players);
        expect(new Set(sitting).size).toBe(sitting.length);
        expect(new Set(now.map(({ call }) => call.table.name)).size).toBe(now.length);
        scene.score(scene.dice.pick(now), scoreOf);
      }
    };
    for (const [index, { after, kind, who }] of turns.entries()) {
      play(after);
      const field = activeField(scene.board);
      if (kind === "late") scene.act({ type: "enter", names: [`Late ${index}`] });
      else if (kind === "void") play(1, () => 20);
      else if (field.length > 3)
        scene.act({ type: "withdraw", entrant: field[who % field.length], callOff: kind !== "leaves" });
    }
    scene.act({ type: "set", settings: { pace } });
    play(Infinity);

    expect(pendingGames(scene.board)).toEqual([]);
    const field = activeField(scene.board);
    expect(field.map((id) => scene.row(id).counted.length)).toEqual(field.map(() => games));
    const sizes = tablesPlayed(scene).map((table) => table.length);
    expect(sizes.filter((size) => size < 3 || size > 5)).toEqual([]);
    // Each change of the field can cost one player a turn out of order.
    const stayed = field.filter((id) => id <= players);
    const changes = turns.filter(({ kind }) => kind !== "void").length;
    expect(oddSpread(stayed, tablesPlayed(scene))).toBeLessThanOrEqual(1 + Math.min(changes, 2));
  };
  fc.assert(fc.property(tournament, holds), { numRuns: 80 });
});

test("sixteen players meet once each, though tables finish in any order and a game is replayed", () => {
  const scene = new Scene({ players: 16, format: heats(5), tables: tablesOf(3) });
  scene.score(scene.atTables[1], () => "ice");
  while (scene.atTables.length > 0) scene.score(scene.dice.pick(scene.atTables), firstSeatWins);
  expect(meetingsOf(tablesPlayed(scene))).toEqual(Array(120).fill(1));
});

test("a latecomer leaves the round that has begun as it was", () => {
  const scene = new Scene({ players: 16, format: heats(3), tables: tablesOf(2) });
  const firstRound = () => gamesOf(scene.board, 0).filter(({ round }) => round === 1);
  const before = firstRound();
  scene.act({ type: "enter", names: ["Late"] });
  expect(firstRound()).toEqual(before);
  expect(pendingGames(scene.board).filter(({ players }) => players.includes(17))).toHaveLength(3);
});

test("a round at a time, nobody is called until the last table is in", () => {
  const scene = new Scene({ players: 12, format: heats(2), pace: "rounds" });
  scene.score(scene.atTables[0]);
  scene.score(scene.atTables[0]);
  expect(scene.atTables.map(({ round }) => round)).toEqual([1]);
  scene.score(scene.atTables[0]);
  expect(scene.atTables.map(({ round }) => round)).toEqual([2, 2, 2]);
});

test("a stand-in's extra game does not count", () => {
  const scene = new Scene({ players: 4, format: heats(1) });
  scene.playPhase();
  scene.act({ type: "enter", names: ["Late"] });
  const [standIn] = scene.atTables[0].players.filter((id) => id !== 5);
  const { rating } = scene.row(standIn);
  scene.playPhase((id) => (id === standIn ? 30 : 3));
  expect(scene.row(standIn)).toMatchObject({ rating, counted: [0], played: [{}, { score: 30 }] });
  expect(scene.row(5).rating).toBe(3);
});

test("bots are seated at screens, and players with no phone at real pyramids", () => {
  const tables = [
    { name: "Screen", kind: "screen" },
    { name: "Oak", kind: "real" },
  ];
  const people = new Scene({ players: 4, format: heats(1), tables });
  expect(people.atTables[0].call.table.name).toBe("Oak");
  const mixed = new Scene({ players: 3, begin: false, format: heats(1), tables: tables.toReversed() });
  mixed.act({ type: "enter", names: ["Bot"], bot: "novice" });
  mixed.act({ type: "begin" });
  expect(mixed.atTables[0].call.table.name).toBe("Screen");
});
