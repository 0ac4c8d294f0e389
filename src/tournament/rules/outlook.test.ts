import { expect, test } from "vitest";
import { formatOf, Scene, seated, tablesOf } from "../testing/scene.ts";
import { tableOptionsOf } from "./board.ts";
import { forecast, MINUTE } from "./forecast.ts";
import { prospectsOf } from "./prospects.ts";
import { WIN } from "./rating.ts";

test("the finish time follows from the field and the tables", () => {
  const minutes = (tables) => {
    const { board } = new Scene({ format: "club-night", tables: tablesOf(tables) });
    return forecast(board, 0, 16).endsAt / MINUTE;
  };
  // Twelve heats and a final, of 15 minutes each.
  expect([minutes(4), minutes(2), minutes(1), minutes(9)]).toEqual([60, 105, 195, 60]);
});

test("on-screen tables are no help to a field without phones", () => {
  const tables = [...tablesOf(2), { name: "Screen", kind: "screen" }];
  const { board } = new Scene({ players: 16, begin: false, format: "club-night", tables });
  expect(forecast(board, 0).endsAt / MINUTE).toBe(105);
});

test("as in 1990, three games of a final with an hour left are offered 20 minutes each", () => {
  const scene = new Scene({ players: 4, format: { ...formatOf(seated("Final", 5)), gameMinutes: 60 } });
  scene.score(scene.atTables[0]);
  scene.score(scene.atTables[0]);
  scene.act({ type: "set", settings: { closesAt: scene.now + 60 * MINUTE } });
  expect(forecast(scene.board, scene.now).timerToFit).toBe(20);
  scene.act({ type: "set", settings: { timerMinutes: 20 } });
  expect(forecast(scene.board, scene.now).timerToFit).toBeUndefined();
  expect(tableOptionsOf(scene.state, scene.atTables[0])).toMatchObject({ timer: "set", timerMinutes: 20 });
});

test("a player is told the least that passes the line, with and without a win", () => {
  const scene = new Scene({ players: 4, format: formatOf(seated("Heats", 2, { cut: 2 }), seated("Final", 1)) });
  scene.score(scene.atTables[0], (id) => [26, 24, 10, 5][id - 1]);
  // 10 + 15 passes 24, and so does (10 + 3) x 2.
  const ways = [
    { wins: 0, score: 15 },
    { wins: 1, score: 3 },
  ];
  expect(prospectsOf(scene.board, 3)).toEqual({ gamesLeft: 1, line: 24 * WIN, standing: "below", ways });
  expect(prospectsOf(scene.board, 2)).toMatchObject({ line: 10 * WIN, standing: "above" });
});
