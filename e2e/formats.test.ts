import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { STORE_FORMAT } from "../src/store/migrations.ts";
import { rumpus, scratchFolder } from "./support/command.ts";
import { startServer } from "./support/server.ts";

// A sample is what a release stored, and never changes: a game of each kind under way, one finished, a profile and a
// tournament. Its JSON file says what people saw then.
describe.each(Array.from({ length: STORE_FORMAT }, (_, at) => `e2e/samples/format-${at + 1}`))("%s", (sample) => {
  const { secret, tables, games, event } = JSON.parse(readFileSync(`${sample}.json`, "utf8"));

  test.each([
    ["store", (data) => copyFileSync(`${sample}.db`, join(data, "rumpus.db"))],
    ["backup", (data) => rumpus(["restore", `${sample}.backup`, "--data", data])],
  ])("its %s opens whole, and its games can be played on to a record", async (_kind, fill) => {
    const data = scratchFolder();
    fill(data);
    const server = await startServer({ data });
    expect((await server.api("profile/games", { secret })).body.games).toMatchObject(games);
    expect((await server.api("profile/shelves/me", { secret })).body.value.name).toBe("Zoë");
    expect((await server.api(`events/${event.code}`, { secret })).body).toMatchObject({
      ...event,
      view: { isReferee: true },
    });

    for (const table of tables) {
      const zoe = await server.connect(table.code, { secret });
      expect(zoe.state.view).toMatchObject({ ...table, phase: "playing", you: { seats: [0], isHost: true } });
      expect(await zoe.act({ type: "use-power", power: "stop" })).toBeUndefined();
      const { body: record } = await server.api(`tables/${table.code}/record`);
      expect(rumpus(["replay", "-", "--json"], JSON.stringify(record)).json().scores).toEqual(
        zoe.state.view.result.scores,
      );
    }
  });
});
