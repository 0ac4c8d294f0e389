import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { io } from "socket.io-client";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { newSecret } from "../src/client/secret.ts";
import { seededDice } from "../src/kernel/dice.ts";
import { newCode } from "../src/server/rooms/codes.ts";
import { rumpus, scratchFolder } from "./support/command.ts";
import { startServer } from "./support/server.ts";
import { NO_RATE_LIMIT, playingPair } from "./support/tally.ts";
import { buildTallyServer } from "./support/tally-program.ts";

let program;
beforeAll(async () => {
  program = await buildTallyServer("guards");
});

const limited = (limits, ...args) =>
  startServer({
    program,
    args: [...Object.entries(limits).flatMap(([name, value]) => ["--limit", `${name}=${value}`]), ...args],
  });
const post = (server, body, more = {}) => server.api("tables", { method: "POST", body, ...more });

function bareSocket(server, more = {}) {
  const auth = { secret: newSecret(), protocol: 1 };
  const socket = io(server.url, { transports: ["websocket"], auth, reconnection: false, forceNew: true, ...more });
  onTestFinished(() => socket.close());
  return socket;
}

describe("starting the server", () => {
  const serve = (...args) => rumpus(["serve", "--host", "127.0.0.1", ...args]);

  test("a busy port, a folder in use and a folder that cannot be written each get one clear line", async () => {
    const server = await startServer();
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    const runs = [
      serve("--port", server.port, "--data", scratchFolder()),
      serve("--port", "0", "--data", server.data),
      serve("--port", "0", "--data", join(file, "games")),
    ];
    expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual([
      [1, `rumpus: port ${server.port} is in use: stop that program, or choose another --port\n`],
      [1, `rumpus: cannot use the data folder ${server.data}: another Rumpus server is using it\n`],
      [1, `rumpus: cannot use the data folder ${join(file, "games")}: part of this path is not a folder\n`],
    ]);
  });

  test.each([["serve", "--port", "many"], ["serve", "--limit", "luck=3"], ["srve"], ["simulate", "chess"]])(
    "%s %s is bad usage",
    (...args) => expect(rumpus(args).status).toBe(2),
  );
});

describe("routes", () => {
  test("a table is made, described and recorded", async () => {
    const server = await startServer({ program });
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
    const made = await post(server, { game: "tally", options: { goal: 3 }, bots: ["novice", "expert"], start: true });
    expect(made).toEqual({ status: 201, body: { code: expect.stringMatching(/^[B-DF-HJ-NP-TV-XZ]{4}$/) } });
    const { code } = made.body;
    await expect
      .poll(async () => (await server.api(`tables/${code.toLowerCase()}`)).body)
      .toMatchObject({ code, game: "tally", phase: "over" });
    expect((await server.api(`tables/${code}/record`)).body).toMatchObject({ format: 1, game: "tally" });

    const playing = await playingPair(server);
    expect(await server.api(`tables/${playing.code}/record`)).toMatchObject({
      status: 409,
      body: { error: { code: "not-over" } },
    });
  });

  test("bad requests get a 4xx with a code and a message", async () => {
    const server = await startServer({ program });
    const answers = [
      await post(server, "{oops"),
      await post(server, { game: "__proto__" }),
      await post(server, { game: "tally", options: { goal: "x" } }),
      await post(server, { game: "tally", bots: ["novice"], start: true }),
      await post(server, { game: "tally", padding: "x".repeat(2_200_000) }),
      await post(server, { game: "tally" }, { headers: { origin: "http://elsewhere.test" } }),
      await server.api("tables/AAAA"),
      await server.api("tables/%E0"),
      await server.api("profile/games"),
      await server.api("owner/rooms", { secret: newSecret() }),
    ];
    expect(answers.map(({ status, body }) => `${status} ${body.error.code}`)).toEqual([
      "400 malformed",
      "400 no-such-game",
      "400 bad-options",
      "400 too-few-seats",
      "413 too-large",
      "403 wrong-origin",
      "404 no-such-table",
      "400 malformed",
      "401 no-secret",
      "403 not-owner",
    ]);
    expect(answers[2].body.error.message).toMatch(/goal: .*number/);
  });

  test("pages have a strict content security policy, and metrics are off until asked for", async () => {
    const [plain, measured] = await Promise.all([startServer(), startServer({ env: { RUMPUS_METRICS: "on" } })]);
    const policy = (await fetch(`${plain.url}t/ABCD`)).headers.get("content-security-policy");
    expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
    expect(policy).not.toMatch(/'unsafe|\*|https?:/);
    expect(await (await fetch(`${plain.url}metrics`)).text()).not.toContain("rumpus_rooms_awake");
    expect(await (await fetch(`${measured.url}metrics`)).text()).toContain("rumpus_rooms_awake 0");
  });

  test("no secret reaches the log or the store, and the owner's link recovers a table", async () => {
    const server = await startServer({ program });
    const { code, ada } = await playingPair(server);
    await server.api("profile/shelves/me", { method: "PUT", secret: ada.secret, body: { value: 1 } });
    const linkFile = join(server.data, "owner-link.txt");
    const [, key] = readFileSync(linkFile, "utf8").trim().split("#");
    expect(statSync(linkFile).mode & 0o077).toBe(0);

    const secret = newSecret();
    expect((await server.api("owner", { method: "POST", secret, body: { key: "guess" } })).status).toBe(403);
    await server.api("owner", { method: "POST", secret, body: { key } });
    const owner = await server.connect(code, { secret });
    await owner.act({ type: "recover" });
    expect(owner.state.view.you.isHost).toBe(true);

    const stored = readdirSync(server.data).filter((name) => name.startsWith("rumpus.db"));
    const everything = server.log + stored.map((name) => readFileSync(join(server.data, name), "latin1"));
    expect(everything).toContain(code);
    for (const hidden of [key, secret, ada.secret]) expect(everything).not.toContain(hidden);
  });
});

describe("limits", () => {
  const statuses = async (count, ask) => {
    const answers = [];
    for (let at = 0; at < count; at++) answers.push((await ask(at)).status);
    return answers;
  };

  test("new tables are counted by address, and a forwarded one is believed only from a trusted proxy", async () => {
    const [direct, proxied] = await Promise.all([
      limited({ tablesPerMinute: 1 }),
      limited({ tablesPerMinute: 1 }, "--trust-proxy", "1"),
    ]);
    const from = (server, chain) => post(server, { game: "tally" }, { headers: { "x-forwarded-for": chain } });
    expect(await statuses(2, (at) => from(direct, `192.0.2.${at}`))).toEqual([201, 429]);
    expect(await statuses(2, (at) => from(proxied, `192.0.2.${at}`))).toEqual([201, 201]);
    expect((await from(proxied, "192.0.2.9, 192.0.2.1")).body.error.message).toContain(
      "limit of 1 new tables a minute",
    );
  });

  test("after too many wrong codes even a right one is refused", async () => {
    const server = await limited({ wrongCodesPerMinute: 1 });
    const code = await server.makeTable({ game: "tally" });
    expect(await statuses(3, (at) => server.api(`tables/${at === 1 ? "AAAA" : code}`))).toEqual([200, 404, 429]);
    expect((await bareSocket(server).emitWithAck("join", { code })).refusal.code).toBe("too-many-wrong-codes");
  });

  test("an address may run three games of bots alone, even when it asks for more at once", async () => {
    const server = await startServer({ program });
    const table = { game: "tally", bots: ["novice", "novice"], start: true };
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => post(server, table)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429, 429]);
  });

  test("a full process puts an idle table to sleep for a new one, and never one with players", async () => {
    const server = await limited({ tablesAwake: 1 });
    const [idle, late] = [await server.makeTable({ game: "tally" }), await server.makeTable({ game: "tally" })];
    await server.api(`tables/${idle}`);
    await playingPair(server);
    expect((await server.api(`tables/${late}`)).body.error.code).toBe("server-full");
  });

  test("a flood is told the limit, and the client's own queue slows down and loses nothing", async () => {
    const server = await limited({ messagesPerSecond: 10 });
    const socket = bareSocket(server);
    const answers = await Promise.all(Array.from({ length: 300 }, () => socket.emitWithAck("beat")));
    expect(answers).toContainEqual({ refusal: { code: "too-fast", facts: { limit: 10 } } });
    const { ada } = await playingPair(server);
    await Promise.all(Array.from({ length: 20 }, () => ada.play({ type: "add" })));
    expect(ada.state.view.play.counts).toEqual([20, 0]);
  });

  test("the client refuses an action over the server's own limit on a message, and plays on", async () => {
    const { ada } = await playingPair(await startServer({ program, args: ["--limit", "messageKb=2"] }));
    const write = (length) => ada.play({ type: "write", text: "x".repeat(length) });
    expect(await write(3000)).toEqual({ code: "too-large", facts: { limit: 2 } });
    expect(await write(1800)).toBeUndefined();
  });

  test("a rude code is drawn again", () => {
    const letters = [..."WTFRBKKKBCDF"];
    expect(newCode({ pick: () => letters.shift() }, 0)).toBe("BCDF");
  });

  test("a code gains a letter once 1 in 100 is taken", () => {
    expect([1599, 1600, 32_000].map((count) => newCode(seededDice(1), count).length)).toEqual([4, 5, 6]);
  });
});

describe("the socket", () => {
  test("turns away another site's page, a missing secret and another protocol", async () => {
    const server = await startServer({ program });
    const refusal = async (more) => (await once(bareSocket(server, more), "connect_error"))[0].message;
    expect(await refusal({ extraHeaders: { origin: "http://elsewhere.test" } })).toBe("websocket error");
    expect(await refusal({ auth: { protocol: 1, secret: "short" } })).toBe("no-secret");
    expect(await refusal({ auth: { protocol: 2, secret: newSecret() } })).toBe("wrong-protocol");
  });

  test("refuses junk, closes on an oversized or broken message, and the table is unharmed", async () => {
    const server = await startServer({ program, args: NO_RATE_LIMIT });
    const { code, ada, bo } = await playingPair(server);
    const { seq } = ada.state;
    const socket = bareSocket(server, { auth: { protocol: 1, secret: bo.secret } });
    await socket.emitWithAck("join", { code });

    const wrapped = fc
      .jsonValue()
      .map((move) => ({ id: "a", seen: 0, action: { type: "play", match: 1, as: 1, move } }));
    const junk = fc.oneof(
      fc.jsonValue(),
      wrapped,
      fc.record({ id: fc.string(), seen: fc.integer(), action: fc.jsonValue() }),
    );
    const property = fc.asyncProperty(
      fc.constantFrom("act", "act", "join", "__proto__", "error"),
      junk,
      async (name, message) => {
        expect((await socket.emitWithAck(name, message)).refusal.code).toBe("malformed");
      },
    );
    await fc.assert(property, { numRuns: 500 });
    expect((await socket.emitWithAck("act", Buffer.from("bytes"))).refusal.code).toBe("malformed");
    socket.emit("act", "with no way to answer");
    socket.emit("act", { id: "big", seen: 0, action: "x".repeat(70_000) });
    await once(socket, "disconnect");

    for (const frame of ["2[", "2{}", "51-[]", "9", "2[null]", "0/nowhere,{"]) {
      const broken = bareSocket(server);
      await once(broken, "connect");
      broken.io.engine.write(frame);
    }
    expect((await ada.play({ type: "write", text: "x".repeat(70_000) })).code).toBe("too-large");
    await ada.play({ type: "add" });
    expect(await bo.until(({ play }) => play.counts[0] === 1)).toMatchObject({ phase: "playing" });
    expect(bo.state.seq).toBe(seq + 1);
    expect(server.log).not.toContain('"level":50');
  });
});
