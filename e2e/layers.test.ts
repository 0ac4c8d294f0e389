import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/command.ts";

const GAMES = ["icehouse", "bowling", "episode"];
const FOLDERS = [...GAMES.map((game) => `games/${game}`), "tournament"];

const FORBIDDEN_IMPORTS = [
  ["kernel", "pyramids"],
  ["pyramids", "text"],
  ["text", "kernel"],
  ["table", "store"],
  ["store", "table"],
  ["protocol", "client"],
  ["client", "ui"],
  ["ui", "catalog"],
  ...["server", "web", "cli"].map((entry) => [entry, "games/bowling/rules"]),
  ...FOLDERS.flatMap((own) => [
    ...FOLDERS.filter((other) => other !== own).flatMap((other) => [
      [own, other],
      [`${own}/rules`, other],
    ]),
    [`${own}/ui`, "server"],
    [`${own}/rules`, "text"],
    [`${own}/bot`, `${own}/ui`],
  ]),
];
const IMPURITIES = ['export { env } from "node:process";', "Date.now();", "Math.random();", "document.close();"];

test("Biome fails each forbidden import and each impurity in rules, and passes what is allowed", () => {
  const project = scratchFolder();
  for (const file of ["biome.json", "scripts/no-math-random.grit"]) cpSync(file, join(project, file));
  const importing = (from, to) => `export { x } from "./${posix.relative(from, to)}/x.ts";`.replace("./..", "..");
  const files = [
    ...FORBIDDEN_IMPORTS.map(([from, to], at) => [`${from}/bad${at}.ts`, importing(from, to)]),
    ...["kernel", ...FOLDERS.map((own) => `${own}/rules`)].flatMap((folder) =>
      IMPURITIES.map((code, at) => [`${folder}/bad-impure${at}.ts`, code]),
    ),
    ["server/bad-cycle-a.ts", 'import { b } from "./bad-cycle-b.ts";\nexport const a = () => b;'],
    ["server/bad-cycle-b.ts", 'import { a } from "./bad-cycle-a.ts";\nexport const b = () => a;'],
    ["games/bowling/rules/good.ts", importing("games/bowling/rules", "pyramids")],
    ["games/bowling/ui/good.ts", importing("games/bowling/ui", "ui")],
  ];
  for (const [path, code] of files) {
    mkdirSync(dirname(join(project, "src", path)), { recursive: true });
    writeFileSync(join(project, "src", path), code);
  }

  const biome = [
    resolve("node_modules/@biomejs/biome/bin/biome"),
    "lint",
    "--vcs-enabled=false",
    "--reporter=github",
    "src",
  ];
  const { stdout } = spawnSync(process.execPath, [...biome, "--max-diagnostics=none"], {
    cwd: project,
    encoding: "utf8",
  });
  const failed = new Set([...stdout.matchAll(/^::error .*?file=.*?src\/([^,]+)/gm)].map(([, path]) => path));
  expect([...failed].sort()).toEqual(
    files
      .map(([path]) => path)
      .filter((path) => path.includes("bad"))
      .sort(),
  );
});
