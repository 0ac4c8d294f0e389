// What one source file imports, and where it reaches for a clock, chance or its surroundings.
import { parseSync, Visitor } from "oxc-parser";

const IMPURE_GLOBALS = new Set([
  ...["Date", "Temporal", "performance", "setTimeout", "setInterval", "setImmediate", "requestAnimationFrame"],
  ...["window", "document", "navigator", "location", "localStorage", "sessionStorage", "self", "globalThis"],
  ...["fetch", "WebSocket", "Worker", "crypto", "process", "Buffer", "require", "global"],
]);

/** `imports` are `{ line, specifier, isLazy }`, and `impurities` are `{ line, name }`. */
export function readModule(path, text) {
  const lineOf = ({ start }) => text.slice(0, start).split("\n").length;
  const imports = [];
  const impurities = [];
  // A key, as in `state.location`, and a name that the file declares itself are no globals.
  const harmless = new Set();
  const declared = new Set();

  const imported = (source, isLazy = false) => {
    if (source) imports.push({ line: lineOf(source), specifier: source.value, isLazy });
  };
  const keyed = ({ key, computed, value }) => {
    if (!computed && key !== value) harmless.add(key);
  };
  const declare = (pattern) => {
    if (pattern?.type === "Identifier") declared.add(pattern.name);
    for (const { value } of pattern?.properties ?? []) declare(value);
  };
  const takes = ({ params }) => params.forEach(declare);

  new Visitor({
    ImportDeclaration: ({ source }) => imported(source),
    ExportAllDeclaration: ({ source }) => imported(source),
    ExportNamedDeclaration: ({ source }) => imported(source),
    TSImportType: ({ source }) => imported(source),
    ImportExpression: ({ source }) => imported(source, true),
    NewExpression({ callee, arguments: [first, base] }) {
      const isBesideModule = callee.name === "URL" && base?.object?.type === "MetaProperty";
      if (isBesideModule && /\.tsx?$/.test(first.value)) imported(first, true);
    },
    Property: keyed,
    PropertyDefinition: keyed,
    MethodDefinition: keyed,
    TSPropertySignature: keyed,
    VariableDeclarator: ({ id }) => declare(id),
    FunctionDeclaration: takes,
    FunctionExpression: takes,
    ArrowFunctionExpression: takes,
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      harmless.add(property);
      if (object.name === "Math" && property.name !== "random") harmless.add(object);
    },
    MetaProperty: (node) => impurities.push({ line: lineOf(node), name: "import.meta" }),
    Identifier(node) {
      if (harmless.has(node)) return;
      // Math passed around whole could give its `random` away.
      if (node.name === "Math") impurities.push({ line: lineOf(node), name: "Math.random" });
      else if (IMPURE_GLOBALS.has(node.name)) impurities.push({ line: lineOf(node), name: node.name });
    },
  }).visit(parseSync(path, text).program);

  return { imports, impurities: impurities.filter(({ name }) => !declared.has(name)) };
}
