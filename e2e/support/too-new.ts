// Finds, by name, what a script or a style sheet uses that one of the oldest browsers lacks, according to MDN's data.
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../scripts/browsers.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether a browser got it after its oldest version. What one never got is guarded already, or nothing would work. */
function isTooNew(feature) {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const statements = [feature.__compat?.support[browser] ?? []].flat().filter(({ flags }) => !flags);
    const versions = statements.map(({ version_added }) => Number.parseFloat(String(version_added).replace("≤", "")));
    const known = versions.filter(Number.isFinite);
    return known.length > 0 && Math.min(...known) > Number(oldest);
  });
}

const partsOf = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
const everyPartOf = (feature) => partsOf(feature).flatMap((part) => [part, ...everyPartOf(part[1])]);

/** The names that are too new wherever they occur, since a name alone does not say which of its owners is meant. */
function newNames(parts) {
  const old = new Set(parts.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
  return new Set(parts.map(([name]) => name).filter((name) => !old.has(name)));
}

const OWNERS = { ...api, ...javascript.builtins };
const NEW_CLASSES = newNames(Object.entries(OWNERS));
// A class that is too new is caught by its own name, and its methods' names are often everyday words.
const NEW_METHODS = newNames(partsOf(OWNERS).flatMap(([name, owner]) => (NEW_CLASSES.has(name) ? [] : partsOf(owner))));
const NEW_FUNCTIONS = newNames(everyPartOf(css.types));
const NEW_PROPERTIES = newNames(partsOf(css.properties));
const NEW_SELECTORS = newNames(partsOf(css.selectors));
const NEW_AT_RULES = newNames(partsOf(css["at-rules"]));

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, ...groups]) => groups);
const among = (names, text, pattern) => matches(text, pattern).flatMap(([name]) => (names.has(name) ? [name] : []));
const hasNewPart = (owner, part) => owner !== undefined && Object.hasOwn(owner, part) && isTooNew(owner[part]);

export function tooNewInScript(script) {
  const statics = matches(script, /(?<![\w$.])([A-Z]\w{2,})\.(\w+)/g).filter(([owner, name]) =>
    [name, `${name}_static`].some((part) => hasNewPart(OWNERS[owner], part)),
  );
  return new Set([
    ...statics.map((names) => names.join(".")),
    ...among(NEW_CLASSES, script, /\bnew ([A-Z]\w+)/g),
    // A method of one word, such as `take`, is mostly somebody's own. tsconfig's `lib` keeps the new ones out of our code.
    ...among(NEW_METHODS, script, /\.([a-z]+[A-Z]\w*)\(/g),
  ]);
}

export function tooNewInStyles(styles) {
  const keywords = matches(styles, /[{;]([a-z-]+):([^;{}]+)(?=[;}])/g).flatMap(([property, value]) =>
    value.split(/[\s,]+/).flatMap((word) => (hasNewPart(css.properties[property], word) ? `${property}:${word}` : [])),
  );
  return new Set([
    ...keywords,
    ...among(NEW_PROPERTIES, styles, /[{;]([a-z-]+):/g),
    ...among(NEW_FUNCTIONS, styles, /([a-z][a-z-]*)\(/g),
    ...among(NEW_SELECTORS, styles, /:([a-z-]+)(?=[^;{}]*\{)/g),
    ...among(NEW_AT_RULES, styles, /@([a-z-]+)/g),
    ...matches(styles, /\d(r?lh|r?cap|rch|rex|ric)(?=[ ;})])/g).flat(),
    ...matches(styles, /(&|\(from )/g).flat(),
  ]);
}
