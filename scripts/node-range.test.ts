import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";
import { nodeFault } from "./node-range.mjs";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const RANGE = read("package.json").engines.node;
const VERSIONS = Array.from({ length: 25 * 40 }, (_, n) => `${16 + Math.floor(n / 40)}.${n % 40}.0`);
const admittedBy = (...ranges) =>
  VERSIONS.filter((version) => ranges.every((range) => semver.satisfies(version, range)));

test("`engines` admits just the versions that every package in the lock file does", () => {
  // npm passes over an optional package that does not fit.
  const needed = Object.entries(read("package-lock.json").packages).filter(([path, { optional }]) => path && !optional);
  const ranges = new Set(needed.flatMap(([, { engines }]) => engines?.node ?? []));
  expect(admittedBy(RANGE)).toEqual(admittedBy(...ranges));
});

test("set-up refuses the same versions, in one line", () => {
  expect(VERSIONS.filter((version) => !nodeFault(RANGE, version))).toEqual(admittedBy(RANGE));
  expect(nodeFault(RANGE, "23.4.0")).toBe(
    "Rumpus needs Node 20.19 or a later 20, or 22.12 or a later 22, or 24 or newer. This is 23.4.0: install the LTS version from https://nodejs.org.",
  );
});
