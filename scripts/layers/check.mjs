// Holds source files to the table of layers.
import { posix } from "node:path";
import { readModule } from "./read-module.mjs";
import { LAYERS, PURE_PACKAGES, TEST_FILES } from "./table.mjs";

const PATTERNS = Object.entries(LAYERS).map(([name, { path }]) => {
  const pattern = path.replaceAll(".", "\\.").replace("*", "[^/]+");
  return { name, pattern: new RegExp(`^src/${pattern}(/|$)`) };
});

const listedLayer = (path) => PATTERNS.find(({ pattern }) => pattern.test(path))?.name;
const gameOf = (path) => /^src\/games\/([^/]+)/.exec(path)?.[1];
/** A folder or file directly in a game's folder. */
const partOf = (path) => path.split("/").slice(0, 4).join("/");

/** `sources` maps each path, from the project's root, to its text. Returns one line for each fault. */
export function checkLayers(sources) {
  const modules = new Map([...sources].map(([path, text]) => [path, resolved(path, readModule(path, text))]));
  const layerOf = layersOf(modules);
  const faults = [];
  for (const [path, { imports, impurities }] of modules) {
    const layer = layerOf(path);
    if (!layer) {
      faults.push(`${path}:1: this folder is in no layer`);
      continue;
    }
    for (const each of imports) {
      const fault = faultOfImport(path, each, layerOf);
      if (fault) faults.push(`${path}:${each.line}: ${fault}`);
    }
    if (!LAYERS[layer].pure || TEST_FILES.test(path)) continue;
    for (const { line, name } of impurities)
      faults.push(`${path}:${line}: "${layer}" is pure, and may not use ${name}`);
  }
  return [...faults, ...cycles(modules)];
}

/** Gives each import of our own files its `target`. */
function resolved(path, { imports, impurities }) {
  const targetOf = (specifier) =>
    /^\.\.?\//.test(specifier) ? posix.join(posix.dirname(path), specifier.replace(/\?.*/, "")) : undefined;
  return { impurities, imports: imports.map((each) => ({ ...each, target: targetOf(each.specifier) })) };
}

function layersOf(modules) {
  const drawnIn = new Set();
  const layerOf = (path) => (drawnIn.has(partOf(path)) ? "game rules" : listedLayer(path));
  const isDrawnIn = (path, target) =>
    target && gameOf(target) === gameOf(path) && layerOf(target) === "game" && !TEST_FILES.test(target);
  let known;
  do {
    known = drawnIn.size;
    for (const [path, { imports }] of modules) {
      if (layerOf(path) !== "game rules" || TEST_FILES.test(path)) continue;
      for (const { target } of imports) if (isDrawnIn(path, target)) drawnIn.add(partOf(target));
    }
  } while (drawnIn.size > known);
  return layerOf;
}

function faultOfImport(path, { specifier, target }, layerOf) {
  const layer = layerOf(path);
  const isTest = TEST_FILES.test(path);
  if (typeof specifier !== "string") return "import() needs a plain path";
  if (/^(\/|rumpus(\/|$))/.test(specifier)) return `${specifier} must be imported by a relative path`;
  if (!target) {
    const isAllowed = isTest || !LAYERS[layer].pure || PURE_PACKAGES.includes(specifier);
    return isAllowed ? undefined : `"${layer}" is pure, and may not import ${specifier}`;
  }
  if (target === "package.json") return undefined;
  if (!target.startsWith("src/")) return `src may not import ${target}`;
  if (gameOf(path) && gameOf(target) && gameOf(path) !== gameOf(target)) return "a game may not import another";
  if (isTest) return undefined;
  if (TEST_FILES.test(target)) return `only tests may import ${target}`;
  const other = layerOf(target);
  const isAllowed = other === layer || LAYERS[layer].may.includes(other);
  return isAllowed ? undefined : `"${layer}" may not import "${other}" (${target})`;
}

/** Imports of types count. A lazy import does not, since it waits until both files have loaded. */
function cycles(modules) {
  const faults = [];
  const done = new Set();
  function visit(path, trail) {
    if (done.has(path) || !modules.has(path)) return;
    const here = [...trail, path];
    for (const { target, line, isLazy } of modules.get(path).imports) {
      if (isLazy) continue;
      if (!here.includes(target)) visit(target, here);
      else faults.push(`${path}:${line}: a cycle: ${[...here.slice(here.indexOf(target)), target].join(" > ")}`);
    }
    done.add(path);
  }
  for (const path of modules.keys()) visit(path, []);
  return faults;
}
