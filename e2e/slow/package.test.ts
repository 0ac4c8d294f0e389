import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { makeTable } from "../../src/client/table.ts";
import { copyCheckout, TERMINAL_ENV as env } from "../support/checkout.ts";
import { connect, startServer } from "../support/server.ts";
import { freePort } from "../support/services.ts";

const PATIENCE_MS = 480_000;
const scratch = mkdtempSync(join(tmpdir(), "rumpus-package-"));
const checkout = join(scratch, "checkout");
const sources = {};

const run = async (command, args, cwd) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

function newFolder(name) {
  const folder = join(scratch, name.replace(/\W+/g, "-"));
  mkdirSync(folder);
  return folder;
}

/** Runs one of the checkout's npm scripts until the test ends. */
function startScript(args, more = {}) {
  const npm = spawn("npm", args, { cwd: checkout, env: { ...env, ...more }, detached: true });
  onTestFinished(() => npm.exitCode ?? process.kill(-npm.pid, "SIGKILL"));
  let printed = "";
  return {
    async printedUpTo(pattern) {
      for await (const text of npm.stdout.iterator({ destroyOnReturn: false })) {
        printed += text;
        if (pattern.test(printed)) return printed;
      }
      throw new Error(`npm ${args[0]} ended, after printing: ${printed}`);
    },
  };
}

/** Its pages are served, and a worker runs a bot whose throw goes through the physics. */
async function expectItToWork(program) {
  const server = await startServer({ program });
  const html = await (await fetch(server.url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(html)[1], server.url));
  expect(script.headers.get("content-type")).toContain("javascript");
  const watcher = await server.connect(await server.makeTable({ game: "bowling", bots: ["expert"], start: true }));
  await new Promise((shown) => watcher.listen((notice) => notice.show && shown()));
}

describe.skipIf(process.platform === "win32")("outside the checkout", { timeout: PATIENCE_MS }, () => {
  beforeAll(async () => {
    copyCheckout(checkout);
    const git = (...args) =>
      run("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", ...args], checkout);
    for (const args of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]]) await git(...args);
    sources["a git URL"] = `git+${pathToFileURL(checkout)}`;
  }, PATIENCE_MS);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test("on a fresh clone, npm start installs, builds, serves and prints a QR code", async () => {
    const flags = ["--port", "0", "--host", "127.0.0.1", "--data", newFolder("data")];
    const printed = await startScript(["start", "--", ...flags]).printedUpTo(/Ctrl-C/);
    expect(printed).toMatch(/^ {2}[█▀▄ ]{25,}$/m);
    expect(printed).not.toContain("owner#");
    expect((await fetch(`${/On this computer +(\S+)/.exec(printed)[1]}healthz`)).status).toBe(200);

    const [{ filename }] = JSON.parse(await run("npm", ["pack", "--json"], checkout));
    sources["npm pack"] = join(checkout, filename);
  });

  test("npm run dev sends an edit to the open page, and a table carries on through an edit to the server", async () => {
    const dev = startScript(["run", "dev"], { RUMPUS_PORT: await freePort() });
    const [url] = /http:\S+/.exec(await dev.printedUpTo(/Local: +http:\S+\s/));
    const edit = (file, from, to) => {
      const path = join(checkout, file);
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    };

    const page = new WebSocket(url.replace("http", "ws"), "vite-hmr");
    onTestFinished(() => page.close());
    const heard = [];
    page.on("message", (message) => heard.push(JSON.parse(message)));
    await once(page, "message");
    await fetch(`${url}home/Home.tsx`);
    // Nothing says when the watcher is ready, so the file is saved until it notices.
    const saveAndLook = () => {
      edit("src/web/home/Home.tsx", /$/, "\n");
      return heard.flatMap(({ updates = [] }) => updates.map(({ path }) => path));
    };
    await expect.poll(saveAndLook, { interval: 500 }).toContain("/home/Home.tsx");

    const ada = await connect(url, await makeTable({ url, secret: "" }, { game: "bowling" }));
    edit("src/server/http/table-routes.ts", "json({ code, kind })", "json({ code, kind, edited: true })");
    await dev.printedUpTo(/The server has restarted/);
    expect(await ada.act({ type: "sit", name: "Ada" })).toBeUndefined();
    expect(await (await fetch(`${url}api/rooms/${ada.state.view.code}`)).json()).toMatchObject({ edited: true });
  });

  describe.each(["npm pack", "a git URL"])("from %s", (source) => {
    test("npm install gives the command, and the library with its types", async () => {
      const project = newFolder(`local ${source}`);
      writeFileSync(join(project, "package.json"), '{ "type": "module" }');
      await run("npm", ["install", sources[source]], project);
      await expectItToWork([join(project, "node_modules/.bin/rumpus")]);

      cpSync("e2e/samples/consumer.ts", join(project, "consumer.ts"));
      const tsc = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "consumer.ts"];
      await run(process.execPath, tsc, project);
      const exported = JSON.parse(await run(process.execPath, ["consumer.js"], project));
      expect(exported).toEqual(JSON.parse(readFileSync("e2e/samples/exports.json", "utf8")));
    });

    test("npm install -g gives the command", async () => {
      const prefix = newFolder(`global ${source}`);
      await run("npm", ["install", "--global", "--prefix", prefix, sources[source]], scratch);
      await expectItToWork([join(prefix, "bin/rumpus")]);
    });

    test("npx runs it", async () => {
      const folder = newFolder(`npx ${source}`);
      const npx = (...args) => run("npx", ["--yes", "--package", sources[source], ...args], folder);
      const command = (await npx("--call", "command -v rumpus")).trim();
      onTestFinished(() => rmSync(join(command, "../../.."), { recursive: true }));
      expect(command).toContain("_npx");
      await expectItToWork([command]);
    });
  });
});

test("the example bot joins a table and plays its game", async () => {
  expect(readFileSync("examples/bot.mjs", "utf8").split("\n").length).toBeLessThan(50);
  const server = await startServer();
  const code = await server.makeTable({ game: "icehouse" });
  const ada = await server.connect(code);
  await ada.act({ type: "sit", name: "Ada" });
  const bot = spawn(process.execPath, ["examples/bot.mjs", server.url, code]);
  onTestFinished(() => bot.kill());
  await ada.until(({ seats }) => seats[1]?.ready);
  await ada.act({ type: "start" });
  await ada.until(({ play }) => play.table.length >= 2);
  await ada.act({ type: "use-power", power: "stop" });
  const [said] = await once(bot.stdout, "data");
  expect(ada.state.view.result.winners).toEqual([1]);
  expect(String(said)).toBe(`Ringmaster scored ${ada.state.view.result.scores[1]}.\n`);
});
