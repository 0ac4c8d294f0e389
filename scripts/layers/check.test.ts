import { posix } from "node:path";
import { expect, test } from "vitest";
import { checkLayers } from "./check.mjs";

const check = (files) => checkLayers(new Map(Object.entries(files).map(([path, text]) => [`src/${path}`, text])));
const pathTo = (from, to) => `./${posix.relative(posix.dirname(from), to)}`;
const importing = (from, to) => ({ [from]: `import { x } from "${pathTo(from, to)}";` });

// No game is called "dice" or "darts": the table needs no line for either.
test.each([
  ["kernel/a.ts", "pyramids/x.ts", '"kernel" may not import "pyramids"'],
  ["pyramids/a.ts", "text/x.ts", '"pyramids" may not import "text"'],
  ["text/a.ts", "kernel/x.ts", '"text" may not import "kernel"'],
  ["protocol/a.ts", "client/x.ts", '"protocol" may not import "client"'],
  ["client/a.ts", "ui/x.ts", '"client" may not import "ui"'],
  ["store/a.ts", "table/x.ts", '"store" may not import "table"'],
  ["table/a.ts", "store/x.ts", '"table" may not import "store"'],
  ["table/rules/a.ts", "table/x.ts", '"table rules" may not import "table"'],
  ["ui/a.ts", "catalog/x.ts", '"ui" may not import "catalog"'],
  ["web/a.ts", "server/x.ts", '"web" may not import "server"'],
  ["web/a.ts", "games/dice/ui/x.ts", '"web" may not import "game pages"'],
  ["cli/a.ts", "games/dice/cli.ts", '"cli" may not import "game"'],
  ["server/a.ts", "games/dice/rules/x.ts", '"server" may not import "game rules"'],
  ["server/tournaments/a.ts", "tournament/rules/x.ts", '"server" may not import "tournament rules"'],
  ["server/a.ts", "tournament/x.ts", '"server" may not import "tournament"'],
  ["catalog/a.ts", "server/x.ts", '"catalog" may not import "server"'],
  ["catalog/contests.ts", "games/dice/ui/x.ts", '"contests" may not import "game pages"'],
  ["conformance/a.ts", "table/x.ts", '"conformance" may not import "table"'],
  ["tournament/ui/a.ts", "games/dice/rules/x.ts", '"tournament" may not import "game rules"'],
  ["tournament/rules/a.ts", "catalog/rules.ts", '"tournament rules" may not import "catalog"'],
  ["games/dice/rules/a.ts", "text/x.ts", '"game rules" may not import "text"'],
  ["games/dice/bot/a.ts", "games/dice/ui/x.ts", '"game rules" may not import "game pages"'],
  ["games/dice/ui/a.ts", "server/x.ts", '"game pages" may not import "server"'],
  ["games/dice/cli.ts", "tournament/x.ts", '"game" may not import "tournament"'],
  ["games/darts/rules/a.ts", "games/dice/rules/x.ts", "a game may not import another"],
  ["games/darts/a.test.ts", "games/dice/testing/x.ts", "a game may not import another"],
  ["games/dice/testing/a.ts", "../e2e/support/x.ts", "src may not import e2e/support/x.ts"],
  ["server/a.ts", "table/testing/x.ts", "only tests may import"],
  ["utilities/a.ts", "kernel/x.ts", "this folder is in no layer"],
])("%s may not import %s", (from, to, fault) => {
  expect(check(importing(from, to))).toEqual([expect.stringContaining(`src/${from}:1: ${fault}`)]);
});

test.each([
  ["games/dice/rules/a.ts", "pyramids/x.ts"],
  ["games/dice/ui/a.tsx", "games/dice/rules/x.ts"],
  ["server/a.ts", "catalog/x.ts"],
  ["tournament/rules/a.ts", "catalog/contests.ts"],
  ["kernel/a.test.ts", "table/testing/x.ts"],
])("%s may import %s", (from, to) => {
  expect(check(importing(from, to))).toEqual([]);
});

test.each([
  'import "../server/x.ts";',
  'import type { X } from "../server/x.ts";',
  'export * from "../server/x.ts";',
  'export { x } from "../server/x.ts";',
  'await import("../server/x.ts");',
  'type X = import("../server/x.ts").X;',
  'new Worker(new URL("../server/x.ts", import.meta.url));',
  "await import(path);",
  'import "rumpus/bowling";',
])("this way of importing is seen: %s", (code) => {
  expect(check({ "ui/a.ts": `\n${code}` })).toEqual([expect.stringMatching(/^src\/ui\/a.ts:2: /)]);
});

const IMPURE = [
  "Date.now();",
  "const now = { performance };",
  "Math.random();",
  'Math["random"]();',
  "const { random } = Math;",
  "globalThis.Date.now();",
  "document.close();",
  "import.meta.env;",
  'import "node:fs";',
  'import "fs";',
  'import "react";',
];

test.each(IMPURE)("pure layers, and only they, refuse: %s", (code) => {
  for (const folder of [
    "kernel",
    "pyramids",
    "table/rules",
    "tournament/rules",
    "games/dice/rules",
    "games/dice/bot",
  ]) {
    expect(check({ [`${folder}/a.ts`]: code })).toEqual([expect.stringContaining("is pure")]);
  }
  expect(check({ "games/dice/ui/a.ts": code, "games/dice/rules/a.test.ts": code })).toEqual([]);
});

test.each([...IMPURE, 'import "../../../ui/x.ts";'])(
  "a folder that rules draw in, at any remove, refuses: %s",
  (code) => {
    const physics = { "games/dice/physics/other.ts": code };
    expect(check(physics)).toEqual([]);
    const chain = {
      ...importing("games/dice/throws/a.ts", "games/dice/physics/x.ts"),
      ...importing("games/dice/worker.ts", "games/dice/throws/a.ts"),
    };
    expect(check({ ...physics, ...chain })).toEqual([expect.stringContaining('other.ts:1: "game rules"')]);
  },
);

test("a key or a name of the file's own is no global", () => {
  const code = "const at = ({ window }) => Math.max(window, state.location, { process: 1 }.process);";
  expect(check({ "kernel/a.ts": code })).toEqual([]);
});

test("a cycle is named, even one of types, but a lazy import makes none", () => {
  const start = { ...importing("web/a.ts", "web/b.ts"), ...importing("web/b.ts", "web/c.ts") };
  expect(check({ ...start, "web/c.ts": 'import type { A } from "./a.ts";' })).toEqual([
    "src/web/c.ts:1: a cycle: src/web/a.ts > src/web/b.ts > src/web/c.ts > src/web/a.ts",
  ]);
  expect(check({ ...start, "web/c.ts": 'const load = () => import("./a.ts");' })).toEqual([]);
});
