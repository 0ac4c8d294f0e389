import { expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { button, inspect, SMALL_TV, startedTable } from "../episode-support.ts";
import { openBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

const NAMES = [
  "Constantinople Jr",
  "Bartholomew Quill",
  "Wilhelmina Harker",
  "Maximilian Oakes",
  "Anastasia Romanova",
  "Christopher Robin",
];

async function expectEveryShip(page, name) {
  await inspect(page, name);
  const ships = page.getByRole("region", { name: "The ships" });
  expect(await ships.getByRole("listitem").count()).toBe(NAMES.length);
  for (const box of [ships, page.getByRole("region", { name: "The game" })]) {
    expect(await box.evaluate((it) => it.scrollHeight - it.clientHeight), `what ${name} hides`).toBe(0);
  }
}

test.skipIf(lacks("chromium"))(
  "six ships with long names are all in view on a phone, a TV and in a replay",
  async () => {
    const server = await startServer();
    const { device } = await openBrowser(server);
    const table = { game: "episode", options: { twoCharacters: true, teams: 2 } };
    const { code, players } = await startedTable(server, table, NAMES);
    const [host] = players;
    const usePower = (power) => host.act({ type: "use-power", power, match: host.state.view.match });
    await host.reaches({ ships: NAMES.map(() => ({ standing: "rolled" })) });
    await usePower("skip");
    await host.play({ type: "play" });
    const { remote } = host.game();
    const first = players[remote];
    for (let pip = 0; pip < 25; pip++) await first.play({ type: "pip" });

    const [phone, tv] = await Promise.all([
      device("phone", `t/${code}`, { secret: first.secret }),
      device("tv", `t/${code}/tv`, SMALL_TV),
    ]);
    await tv.getByRole("list", { name: "Everyone's speed" }).waitFor();
    await expectEveryShip(tv, "six-tv-watching");
    await host.play({ type: "commercial" });
    await button(phone, `${NAMES[(remote + 1) % NAMES.length]}'s first shield`).tap();
    await expectEveryShip(phone, "six-phone-turn");
    await phone.press(/^Attack/);
    await tv.getByRole("region", { name: "The last move" }).waitFor();
    await expectEveryShip(tv, "six-tv-battle");
    await expectEveryShip(phone, "six-phone-battle");

    await usePower("stop");
    await phone.getByRole("link", { name: "Replay" }).tap();
    await phone.getByRole("slider").press("End");
    await phone.getByRole("region", { name: "The last move" }).waitFor();
    await expectEveryShip(phone, "six-phone-replay");
  },
);

test.skipIf(lacks("chromium"))(
  "a shared phone asks who is calling, with each long name inside its button",
  async () => {
    const server = await startServer();
    const code = await server.makeTable({ game: "episode", options: { pipsFrom: "both" } });
    const host = await server.connect(code);
    for (const name of ["Wolfeschlegelsteinhausen", "Bo"]) await host.act({ type: "sit", name });
    await host.act({ type: "start" });
    const phone = await (await openBrowser(server)).device("phone", `t/${code}`, { secret: host.secret });
    await phone.press("Ready to launch");
    await phone.getByRole("heading", { name: "Bo's ship" }).waitFor();
    for (const name of ["Ready to launch", "The show is on", /^Gives an order/]) await phone.press(name);
    const caller = button(phone, /Wolfeschlegelsteinhausen$/);
    expect(await caller.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await inspect(phone, "who-is-calling");
  },
);
