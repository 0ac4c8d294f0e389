import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { accessFaults, openBrowser, shot, verdict } from "../support/browser.ts";
import { copyCheckout, TERMINAL_ENV } from "../support/checkout.ts";
import { scratchFolder } from "../support/command.ts";
import { startServer } from "../support/server.ts";
import { formatOf, openDesk, seated, tablesOf } from "../tournament-support.ts";

const PAGE = readFileSync("docs/adding-a-game.md", "utf8");

/** A copy of the project that borrows this one's packages. */
function scratchProject() {
  const folder = scratchFolder();
  copyCheckout(folder);
  mkdirSync(join(folder, "node_modules"));
  for (const name of readdirSync("node_modules").filter((name) => !/^\.(vite|cache)/.test(name))) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  }
  return {
    folder,
    async run(script) {
      const running = promisify(execFile)("sh", ["-e", "-c", script], { cwd: folder, env: TERMINAL_ENV });
      return (await running.catch(({ stdout, stderr }) => expect.fail(`${script}\n${stdout}\n${stderr}`))).stdout;
    },
    edit(file, from, to) {
      const text = readFileSync(join(folder, file), "utf8");
      expect(text, file).toMatch(from);
      writeFileSync(join(folder, file), text.replace(from, to));
    },
  };
}

/** Steps 1 to 4, as the page gives them. Returns what the checks printed. */
async function followTheSteps({ run, edit }) {
  const [copy, check] = [...PAGE.matchAll(/^```sh\n(.*?)^```/gms)].map(([, script]) => script);
  await run(copy);
  edit(.../In `(.+?)`, change `(.+?)` to `(.+?)`/.exec(PAGE).slice(1));
  const [, comment] = /has the comment `(.+?)`/.exec(PAGE);
  for (const [, file, line, top] of PAGE.matchAll(/^\| `(src\/catalog\/.+?)` +\| `(.+?)` +\| (?:`(.+?)`)?/gm)) {
    edit(file, comment, `${line}\n${comment}`);
    if (top) edit(file, /^/, `${top}\n`);
  }
  return run(check);
}

async function playAgainstABot(server) {
  const { device } = await openBrowser(server);
  const ada = await device("phone");
  await ada.getByRole("link", { name: /Pig/ }).tap();
  await ada.getByRole("button", { name: /^Roll against a bot/ }).waitFor();
  await shot(ada, "example-page");

  const code = await server.makeTable({ game: "pig", options: { goal: 10 }, bots: ["novice"] });
  const table = await server.connect(code, { secret: ada.secret });
  await table.act({ type: "sit", name: "Ada" });
  await table.act({ type: "start" });
  await ada.goto(`${ada.home}t/${code}`);
  // The bot may start and win before a page has loaded, and only the scores outlast the game.
  const scores = (page) => page.getByRole("list", { name: "Scores", exact: true });
  await scores(ada).waitFor();
  expect(await accessFaults(ada)).toEqual([]);
  await shot(ada, "example-phone");
  const tv = await device("tv", `t/${code}/tv`);
  await scores(tv).waitFor();
  await shot(tv, "example-tv");

  const [seat] = table.state.view.you.seats;
  while (!table.state.view.result) {
    const before = table.state.view.play;
    if (before.up === seat) await ada.press("Roll");
    await table.until(({ play }) => play !== before);
  }
  const { result, seats } = table.state.view;
  expect(Math.max(...result.scores)).toBeGreaterThanOrEqual(10);
  expect(await verdict(ada)).toBe(`${seats[result.winners[0]].name} wins`);
  await shot(ada, "example-result");
}

async function playATournament(server) {
  const format = formatOf(seated("Heats", 1, { options: { goal: 10 } }));
  const desk = await openDesk(server, { game: "pig", format, tables: tablesOf(1, "screen") });
  await desk.act({ type: "enter", names: ["Ann", "Ben", "Cal", "Dot"], bot: "novice" });
  await desk.act({ type: "begin" });
  const { games } = await desk.until(({ games }) => games[0]?.status === "done");
  expect(Math.max(...games[0].scores)).toBeGreaterThanOrEqual(10);
}

test.skipIf(lacks("chromium") || process.platform === "win32")(
  "the page's own steps give a game that passes every check, and is played on a phone and in a tournament",
  { timeout: 480_000 },
  async () => {
    const project = scratchProject();
    expect(await followTheSteps(project)).toMatch(/src\/conformance\/catalog\.long\.test\.ts.*Tests +[1-9]\d* passed/s);
    await project.run("npm run build");
    const server = await startServer({ program: [process.execPath, join(project.folder, "dist/node/rumpus.js")] });
    await Promise.all([playAgainstABot(server), playATournament(server)]);
  },
);
