import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, diff } from "./patch.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

// Few keys and few leaves, so that two values have much in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, "", null, undefined, false),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "0", "__proto__", "constructor", "length"), tie("value")),
  ),
}));

test("a patch sent as JSON turns any view into any other", () => {
  const property = fc.property(value, value, (before, after) => {
    const patched = applyPatch(
      throughJson({ before }).before ?? null,
      throughJson(diff(before ?? null, after ?? null)),
    );
    expect(JSON.stringify(sorted(patched))).toBe(JSON.stringify(sorted(throughJson(after ?? null))));
  });
  fc.assert(property, { numRuns: 5000 });
  expect({}.a).toBeUndefined();
});

function sorted(node) {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map(sorted);
  return {
    entries: Object.keys(node)
      .sort()
      .map((key) => [key, sorted(node[key])]),
  };
}

test("a patch names only what changed, and leaves the rest the same objects", () => {
  const before = { pieces: [{ id: 1 }, { id: 2 }], score: 0 };
  const patch = diff(before, { pieces: [{ id: 1 }, { id: 2 }, { id: 3 }], score: 3 });
  expect(patch).toEqual([
    [["pieces", 2], { id: 3 }],
    [["score"], 3],
  ]);
  expect(applyPatch(before, patch).pieces[1]).toBe(before.pieces[1]);
  expect(before.pieces).toHaveLength(2);
});

test("a list that loses any of its items is patched, and those that move up are sent whole", () => {
  const before = ["a", "b", "c", "d", "e"].map((id, x) => ({ id, x, y: x }));
  fc.assert(
    fc.property(fc.subarray(before), (after) => {
      expect(applyPatch(before, throughJson(diff(before, after)))).toEqual(after);
    }),
  );
  expect(diff(before, before.toSpliced(3, 1))).toEqual([[[3], before[4]], [[4]]]);
});
