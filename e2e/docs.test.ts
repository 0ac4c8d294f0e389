import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { LIMITS } from "../src/server/settings.ts";
import { RUMPUS, rumpus, scratchFolder } from "./support/command.ts";

const MANUAL = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []));
const PAGES = ["README.md", "CONTRIBUTING.md", "src/protocol/PROTOCOL.md", ...MANUAL];
const read = (page) => readFileSync(page, "utf8");

// A block that calls for a server or for the reader's own files is marked as text, and not as sh.
const EXAMPLES = MANUAL.flatMap((page) =>
  [...read(page).matchAll(/^```sh\n(.*?)^```/gms)]
    .map(([, script]) => [page, script])
    .filter(([, script]) => /\brumpus /.test(script)),
);

test.skipIf(lacks("ffmpeg") || process.platform === "win32").each(EXAMPLES)(
  "example %$ runs, in %s",
  (_page, script) => {
    const folder = scratchFolder();
    symlinkSync(resolve("src"), join(folder, "src"));
    symlinkSync(RUMPUS, join(folder, "rumpus"));
    const env = { ...process.env, PATH: [folder, dirname(process.execPath), process.env.PATH].join(delimiter) };
    const { status, stderr } = spawnSync("sh", ["-e", "-c", script], {
      cwd: folder,
      env,
      encoding: "utf8",
      timeout: 170_000,
    });
    expect(status, stderr).toBe(0);
  },
);

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(MANUAL.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test("the server's page has every flag and limit", () => {
  const flags = rumpus(["serve", "--help"]).stdout.match(/(?<=^ {2})--[a-z-]+/gm);
  expect(flags).toContain("--port");
  expect([...flags, ...Object.keys(LIMITS)].filter((name) => !read("docs/server.md").includes(`\`${name}`))).toEqual(
    [],
  );
});
