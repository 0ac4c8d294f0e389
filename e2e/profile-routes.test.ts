import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { newSecret } from "../src/client/secret.ts";
import { openStore } from "../src/store/store.ts";
import { scratchFolder } from "./support/command.ts";
import { startServer } from "./support/server.ts";
import { startPostgres } from "./support/services.ts";

const lacksPostgres = lacks("postgres");
let postgres;
beforeAll(async () => {
  if (!lacksPostgres) postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

const answerOf = ({ status, body }) => body.error?.code ?? status;

/** One person's shelves, through the routes. */
function shelvesOf(server, secret = newSecret()) {
  return {
    get: async (name) => (await server.api(`profile/shelves/${name}`, { secret })).body,
    put: (name, body) => server.api(`profile/shelves/${name}`, { method: "PUT", secret, body }),
  };
}

/** A server whose store `fill` has written to. */
async function serverWith(kind, secret, fill) {
  const place = { data: scratchFolder(), databaseUrl: kind === "SQLite" ? undefined : await postgres.newDatabase() };
  const store = await openStore(place);
  await fill(store.db, (await store.profiles.identify(secret)).profile);
  await store.close();
  return startServer({ data: place.data, args: place.databaseUrl ? ["--database-url", place.databaseUrl] : [] });
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  describe.skipIf(kind === "PostgreSQL" && lacksPostgres)(`a profile on ${kind}`, () => {
    test("holds to its limit and its versions under parallel saves, and past the limit keeps its shelves", async () => {
      const secret = newSecret();
      const names = Array.from({ length: 40 }, (_, count) => `s${count}`);
      const server = await serverWith(kind, secret, (db, profile) => {
        const rows = names.map((name) => ({ profile, name, json: "1" }));
        return db.insertInto("shelves").values(rows).execute();
      });
      const overfull = shelvesOf(server, secret);
      expect(answerOf(await overfull.put("s0", { value: 2 }))).toBe(200);
      expect(answerOf(await overfull.put("more", { value: 2 }))).toBe("too-many-shelves");

      const fresh = shelvesOf(server);
      const made = await Promise.all(names.map((name) => fresh.put(name, { value: 1 })));
      expect(made.map(answerOf).sort()).toEqual([...Array(32).fill(200), ...Array(8).fill("too-many-shelves")]);

      const { version } = await overfull.get("s1");
      const rivals = await Promise.all(names.slice(0, 8).map((value) => overfull.put("s1", { value, version })));
      expect(rivals.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
      const winner = rivals.findIndex(({ status }) => status === 200);
      expect(await overfull.get("s1")).toEqual({ value: names[winner], version: rivals[winner].body.version });
    });

    test("lists every game, whole or by pages", async () => {
      const secret = newSecret();
      // Three end at each moment, so that a page can end among them.
      const played = Array.from({ length: 620 }, (_, count) => ({
        code: count % 3 === 0 ? "AAAA" : "BBBB",
        match: count + 1,
        endedAt: 1.7e12 + Math.floor(count / 3),
        game: count % 2 === 0 ? "bowling" : "episode",
        options: { cubes: 5, deck: ["long"] },
        players: ["Ada", "Bo"],
      })).reverse();
      const server = await serverWith(kind, secret, async (db, profile) => {
        const results = played.map(({ code, endedAt, ...game }) => {
          const json = JSON.stringify({ ...game, result: { scores: [0, game.match], winners: [1] } });
          return { code, match: game.match, ended_at: endedAt, json };
        });
        await db.insertInto("results").values(results).execute();
        const seats = played.map(({ code, match }) => ({ profile, code, match, seat: 1 }));
        await db.insertInto("players").values(seats).execute();
      });
      const list = async (query, as = secret) => (await server.api(`profile/games?${query}`, { secret: as })).body;
      const whole = played.map((game) => ({ ...game, score: game.match, won: true }));
      expect(await list("")).toMatchObject({ games: whole });

      const pages = [await list("limit=62&game=bowling&brief=true")];
      while (pages.at(-1).next) pages.push(await list(`limit=62&game=bowling&brief=true&after=${pages.at(-1).next}`));
      expect(pages.map(({ games }) => games.length)).toEqual([62, 62, 62, 62, 62]);
      expect(pages.flatMap(({ games }) => games.map(({ match, options }) => [match, options]))).toEqual(
        played.filter(({ game }) => game === "bowling").map(({ match }) => [match, { cubes: 5 }]),
      );
      expect(await list("", newSecret())).toEqual({ games: [] });
      expect((await list("after=yesterday")).error.message).toContain("after: is not the `next` of a page");
    });
  });
}

test("a shelf may be long but not endlessly deep, and an address makes only so many profiles", async () => {
  const server = await startServer({ args: ["--limit", "profilesPerMinute=2"] });
  const shelves = shelvesOf(server);
  const nested = (depth) => `{"value":${"[".repeat(depth)}${"]".repeat(depth)}}`;
  expect(answerOf(await shelves.put("deep", nested(1000)))).toBe(200);
  for (const depth of [1001, 200_000]) {
    const { status, body } = await shelves.put("deep", nested(depth));
    expect([status, body.error.message]).toEqual([400, expect.stringContaining("nested more than 1000 deep")]);
  }
  expect(answerOf(await shelves.put("deep", "{oops"))).toBe("malformed");
  expect(answerOf(await shelves.put("long", { value: "x".repeat(2_200_000) }))).toBe("too-large");
  expect(answerOf(await shelves.put("long", `{"value":[${Array(100_000).fill("1e20")}]}`))).toBe("too-large");
  const value = Array(100_000).fill("氷");
  await shelves.put("long", { value });
  expect((await shelves.get("long")).value.join()).toBe(value.join());

  expect(answerOf(await shelvesOf(server).put("me", { value: 1 }))).toBe(200);
  expect(answerOf(await shelvesOf(server).put("me", { value: 1 }))).toBe("too-many-profiles");
  expect(answerOf(await server.api("profile/links", { method: "POST", secret: newSecret() }))).toBe(
    "too-many-profiles",
  );
  expect(answerOf(await shelves.put("me", { value: 1 }))).toBe(200);
});
