import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { newSecret } from "../../src/client/secret.ts";
import { startServer } from "../support/server.ts";
import { startPostgres } from "../support/services.ts";
import { formatOf, openDesk, seated, tablesOf } from "../tournament-support.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];

async function begun(server, tournament = {}, names = NAMES) {
  const desk = await openDesk(server, { format: formatOf(seated("Heats", 2)), tables: tablesOf(2), ...tournament });
  await desk.act({ type: "enter", names });
  await desk.act({ type: "begin" });
  return desk;
}

test("bad requests are refused with their cause, and an action's id counts once", async () => {
  const server = await startServer();
  const make = (body, secret = newSecret()) => server.api("events", { method: "POST", secret, body });
  const withOptions = (options) => ({ name: "A", format: formatOf(seated("Heats", 1, { options })) });
  const messageOf = async (body) => (await make(body)).body.error.message;
  expect((await make({ name: "A" }, "")).status).toBe(401);
  expect(await messageOf({ name: "" })).toContain("name: is empty");
  expect(await messageOf(withOptions({ wals: "none" }))).toContain("Heats, wals: there is no such option");
  expect(await messageOf(withOptions({ haunted: true }))).toContain("seat only 3");

  const desk = await openDesk(server);
  expect(await desk.post({ type: "begin" }, newSecret())).toMatchObject({ status: 403 });
  expect(await desk.post({ type: "begin" })).toMatchObject({
    status: 409,
    body: { error: { code: "too-few-players" } },
  });
  expect(await desk.post({ type: "fly" })).toMatchObject({ status: 400 });
  const deep = `{"action":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  const posted = await server.api(`events/${desk.code}/actions`, { method: "POST", secret: desk.secret, body: deep });
  expect(posted).toMatchObject({ status: 400 });
  const socket = await server.connect(desk.code);
  expect(await socket.act({ type: "fly" })).toMatchObject({ code: "malformed" });
  const enter = () => desk.post({ type: "enter", names: ["Ada"] }, desk.secret, "once");
  const answer = await enter();
  await server.kill();
  await server.start();
  expect(await enter()).toEqual(answer);
  expect((await server.api(`events/${desk.code}`)).body.view).toMatchObject({
    desk: null,
    board: { entrants: [{ name: "Ada" }] },
  });
});

test("a table follows its tournament: a late claim, a second referee, a new Timer, one clock, and a result typed in", async () => {
  const server = await startServer();
  const desk = await begun(server);
  const [first, second] = await desk.atTables();
  const player = await server.connect(first.call.room);
  await desk.act({ type: "claim", entrant: first.players[1] }, player.secret);
  await player.until(({ you }) => String(you.seats) === "1");

  const referee = await server.connect(second.call.room);
  await desk.act({ type: "take-desk", name: "Second", key: (await desk.read()).view.desk.key }, referee.secret);
  await referee.until(({ you }) => you.isHost);

  await desk.act({ type: "set", settings: { timerMinutes: 7 } });
  await desk.act({ type: "start-clock" });
  for (const table of [player, referee]) {
    const { options } = await table.until(({ phase }) => phase === "playing");
    expect(options).toMatchObject({ pyramids: "real", timer: "set", timerMinutes: 7 });
  }

  // The kit is stopped with scores of its own, which must not take the place of the referee's.
  await desk.score(first, (_, seat) => 20 + seat);
  await player.until(({ result }) => String(result?.scores) === "20,21,22");
  expect(player.state.view).toMatchObject({ phase: "over", result: { winners: [2] } });
  const pastGames = async () => (await server.api("profile/games", { secret: player.secret })).body.games;
  expect(await pastGames()).toMatchObject([{ score: 21, won: false }]);
  await desk.score(first, (_, seat) => [20, 23, 22][seat]);
  await expect.poll(pastGames).toMatchObject([{ score: 23, won: true }]);
  for (const move of [
    { type: "finish" },
    { type: "tally", pad: 0, size: 3, count: 4 },
    { type: "mark", pad: 2, inIcehouse: true },
    { type: "confirm" },
  ]) {
    expect(await referee.play(move, "host")).toBeUndefined();
  }
  const { games } = await desk.until((board) => board.games[1].status === "done");
  expect(games.slice(0, 2).map(({ scores }) => scores)).toEqual([
    [20, 23, 22],
    [12, 0, "ice"],
  ]);
});

test("a freed phone loses its seat, and a phone that asks for it is answered from the desk", async () => {
  const server = await startServer();
  const desk = await begun(server);
  const [{ id, players, call }] = await desk.atTables();
  const [lost, spare] = [await server.connect(call.room), await server.connect(call.room)];
  await desk.act({ type: "claim", entrant: players[0] }, lost.secret);
  await desk.act({ type: "start-clock" });
  await lost.until(({ you, phase }) => you.seats.length === 1 && phase === "playing");
  await desk.act({ type: "release", entrant: players[0] });
  await lost.until(({ you }) => you.seats.length === 0);
  expect(await lost.play({ type: "finish" }, 0)).toMatchObject({ code: "not-your-seat" });

  await spare.act({ type: "ask-seat", seatId: 1 });
  const screen = await server.connect(desk.code, { secret: desk.secret });
  const [alert] = (await screen.until((view) => view.desk.alerts.length > 0)).desk.alerts;
  expect(alert).toMatchObject({ type: "request", game: id, entrant: players[0] });
  const answer = { type: "answer", game: id, request: alert.request, grant: true };
  expect(await desk.post(answer, spare.secret)).toMatchObject({ status: 403 });
  await desk.act(answer);
  await spare.until(({ you }) => String(you.seats) === "0");
  await screen.until((view) => view.desk.alerts.length === 0);
  expect((await server.api(`events/${desk.code}`, { secret: spare.secret })).body.view.you).toBe(players[0]);

  await server.api("profile", { method: "DELETE", secret: spare.secret });
  await screen.until(({ board }) => board.entrants.every(({ claimed }) => !claimed));
});

test("the desk is told of a table that is damaged or has no result, and the others are collected and closed", async () => {
  const server = await startServer();
  const names = Array.from({ length: 16 }, (_, at) => `P${at}`);
  const desk = await begun(server, { tables: tablesOf(4) }, names);
  const [damaged, empty, played, typed] = await desk.atTables();
  await desk.act({ type: "start-clock" });
  for (const { call } of [damaged, typed]) await (await server.connect(call.room)).until(({ play }) => play);
  await server.kill("SIGTERM");
  const file = new Database(join(server.data, "rumpus.db"));
  file.prepare("update entries set json = '{' where code = ? and seq = 1").run(damaged.call.room);
  file.close();
  await server.start();

  const screen = await server.connect(desk.code, { secret: desk.secret });
  const open = async ({ call }) => {
    const table = await server.connect(call.room, { secret: desk.secret });
    await table.until(({ phase }) => phase === "playing");
    return table;
  };
  await (await open(empty)).act({ type: "use-power", power: "stop" });
  const kit = await open(played);
  for (const move of [{ type: "finish" }, { type: "tally", pad: 1, size: 2, count: 3 }, { type: "confirm" }]) {
    await kit.play(move, "host");
  }
  const abandoned = await open(typed);
  await desk.score(typed, (_, seat) => seat);
  await abandoned.until(({ phase }) => phase === "over");
  const view = await screen.until((now) => now.desk.alerts.length === 2 && now.board.games[2].status === "done");
  expect(view.desk.alerts).toMatchObject([
    { type: "damaged", game: damaged.id, room: damaged.call.room },
    { type: "no-result", game: empty.id },
  ]);
  expect(view.board.games.slice(0, 3).map(({ scores }) => scores)).toEqual([undefined, undefined, [0, 6, 0, 0]]);
  for (const game of [damaged, empty]) await desk.score(game, (_, seat) => seat);
  await screen.until((now) => now.desk.alerts.length === 0);
});

test("a bowling tournament's tables use the tournament rack, and it is ranked by total", async () => {
  const server = await startServer();
  const desk = await begun(server, { game: "bowling", format: "club-night" }, NAMES.slice(0, 3));
  const [game] = await desk.atTables();
  const table = await server.connect(game.call.room);
  expect(table.state.view).toMatchObject({ game: "bowling", options: { tournament: true, pyramids: "real" } });
  await desk.score(game, (id) => 100 * id);
  expect((await desk.read()).phases[0].standings[0]).toMatchObject({ player: "Cy", total: 300, wins: 1, rating: 300 });
});

test("tables of bots keep within the server's limit on such games", async () => {
  const server = await startServer({ args: ["--limit", "botGames=1"] });
  const desk = await openDesk(server, { format: "modern", tables: tablesOf(2, "screen") });
  await desk.act({ type: "enter", names: NAMES, bot: "novice" });
  await desk.act({ type: "begin" });
  await desk.until(({ games }) => games[0].call?.startedAt);
  const [running, held] = await desk.atTables();
  expect((await server.api(`tables/${held.call.room}`)).body.phase).toBe("lobby");
  await desk.score(running, (_, seat) => seat);
  await desk.until(({ games }) => games[1].call.startedAt);
});

test.skipIf(lacks("postgres"))(
  "two processes that both have a tournament awake count a table's result once",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const args = ["--database-url", await postgres.newDatabase()];
    const [first, second] = [await startServer({ args }), await startServer({ args })];
    const desk = await openDesk(first, { format: formatOf(seated("Heats", 2)), tables: tablesOf(1) });
    const elsewhere = await second.connect(desk.code, { secret: desk.secret });
    await elsewhere.act({ type: "enter", names: NAMES.slice(0, 4) });
    await desk.act({ type: "begin" });
    const [game] = await desk.atTables();
    await elsewhere.act({ type: "start-clock" });
    const table = await second.connect(game.call.room, { secret: desk.secret });
    await table.until(({ phase }) => phase === "playing");
    for (const move of [{ type: "finish" }, { type: "tally", pad: 1, size: 2, count: 3 }, { type: "confirm" }]) {
      await table.play(move, "host");
    }
    await elsewhere.until(({ board }) => board.games[1].call?.room);
    const { view } = await desk.read();
    expect(view.desk.trail.filter(({ after }) => after)).toMatchObject([{ game: game.id, after: [0, 6, 0, 0] }]);
  },
);
