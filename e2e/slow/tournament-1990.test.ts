import { expect, test } from "vitest";
import { gamesFile } from "../../src/tournament/files/tournament-files.ts";
import { activeField, gamesOf, isValid, nameOf, pendingGames } from "../../src/tournament/rules/board.ts";
import { builtInFormat } from "../../src/tournament/rules/format.ts";
import { cutOf, placesOf, standingsOf } from "../../src/tournament/rules/standings.ts";
import { upTo } from "../../src/tournament/testing/seatings.ts";
import { RUMPUS, rumpus } from "../support/command.ts";
import { startServer } from "../support/server.ts";
import { openDesk, tablesOf } from "../tournament-support.ts";

const FAST_CLOCK = new URL("../tournament-fast-clock.mjs", import.meta.url).href;
const done = (board, phase) => gamesOf(board, phase).filter(isValid);

test("bots play the 1990 tournament from 25 entrants to a champion, through a withdrawal, a correction and a kill", async () => {
  const program = [process.execPath, "--import", FAST_CLOCK, RUMPUS];
  const server = await startServer({ program, env: { FAST_FROM: Date.now() } });
  const format = builtInFormat("1990", "icehouse");
  for (const phase of format.phases) phase.options = { ...phase.options, botPace: "fast", stallSeconds: 600 };
  const desk = await openDesk(server, { format, tables: tablesOf(6, "screen") });
  const names = upTo(25).map((at) => `Bot ${at + 1}`);
  await desk.act({ type: "enter", names: names.slice(0, 4), bot: "novice" });
  await desk.act({ type: "enter", names: names.slice(4), bot: "random" });
  await desk.act({ type: "begin" });

  /** Waits for the last game, plays off any tie, and makes the cut. */
  const finish = async (phase) => {
    for (;;) {
      const board = await desk.until((now) => pendingGames(now).length === 0);
      const places = placesOf(board, phase);
      const { through, tied } = cutOf(board, phase, places);
      if (tied.length === 0) return desk.act({ type: "cut", phase, through });
      await desk.act({ type: "play-off", phase, places });
    }
  };

  // Qualifying closes with sixteen, as it did in 1990, and with any who qualify in the games still under way.
  await desk.until((board) => placesOf(board, 0) >= 16);
  await desk.act({ type: "set", settings: { pace: "hold" } });
  const closing = await desk.until((board) => pendingGames(board).every(({ call }) => !call));
  await desk.act({ type: "cut", phase: 0, through: cutOf(closing, 0, placesOf(closing, 0)).through, callOff: true });
  await desk.act({ type: "set", settings: { pace: "flow" } });

  const early = await desk.until((board) => done(board, 1).length >= 4);
  const [first, second] = done(early, 1);
  const [leaver] = second.players;
  await desk.act({ type: "withdraw", entrant: leaver, callOff: true });
  await desk.score(first, (_, seat) => (seat === 0 ? 30 : seat));

  const isPlaying = ({ call }) => call?.startedAt;
  const beforeKill = await desk.until((board) => done(board, 1).length >= 8 && pendingGames(board).some(isPlaying));
  await server.kill();
  await server.start();
  await finish(1);
  await finish(2);

  const { stage, phases, view } = await desk.read();
  const { board } = view;
  expect(stage).toBe("over");
  expect(board.games).toEqual(expect.arrayContaining(beforeKill.games.filter(isValid)));
  for (const { id, call } of pendingGames(beforeKill).filter(isPlaying)) {
    expect(board.games.find((game) => game.id === id)).toMatchObject({ status: "done", call: { room: call.room } });
  }

  // Each result is its own table's, once.
  const played = board.games.filter(({ status }) => status === "done");
  expect(new Set(played.map(({ call }) => call.room)).size).toBe(played.length);
  for (const { id, call, scores } of played.filter((game) => game.id !== first.id)) {
    const { result } = (await server.api(`tables/${call.room}/record`)).body;
    expect([id, scores.map((score) => (score === "ice" ? 0 : score))]).toEqual([id, result.scores]);
  }
  expect(view.desk.trail.filter(({ deed }) => deed === "corrected")).toMatchObject([
    { by: "Ref", before: first.scores },
  ]);
  expect(standingsOf(board, 1).find(({ entrant }) => entrant === first.players[0]).played[0].score).toBe(30);

  const qualified = phases[0].standings.filter(({ wins }) => wins >= 2).map(({ player }) => player);
  expect(phases[1].standings.map(({ player }) => player).sort()).toEqual(qualified.sort());
  const stayed = standingsOf(board, 1).filter(({ entrant }) => entrant !== leaver);
  expect(stayed.map(({ played, counted }) => [played.length >= 5, counted.length])).toEqual(
    stayed.map(() => [true, 3]),
  );
  expect(standingsOf(board, 1).find(({ entrant }) => entrant === leaver).played).not.toEqual([]);
  expect(activeField(board)).toHaveLength(4);
  expect(board.fields[2]).not.toContain(leaver);
  expect(standingsOf(board, 2).map(({ counted }) => counted.length)).toEqual([5, 5, 5, 5]);

  const ranked = rumpus(["tournament", "standings", "-", "--format", "1990", "--json"], gamesFile(board)).json();
  const ratings = ({ standings }) => Object.fromEntries(standings.map(({ player, rating }) => [player, rating]));
  expect(ranked.phases.slice(1).map(ratings)).toEqual(phases.slice(1).map(ratings));
  expect(ranked.standings.find(({ player }) => player === nameOf(board, board.champion)).rank).toBe(1);
  expect(server.log).not.toContain('"level":50');
}, 600_000);
