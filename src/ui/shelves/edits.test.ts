import fc from "fast-check";
import { expect, test } from "vitest";
import { NAME_LIMIT } from "../../kernel/typed-text.ts";
import { applyEdit } from "./edits.ts";

const arrow = { name: "Arrow", pins: [1, 2] };
const wall = { name: "Wall", pins: [3] };
const after = (held, ...edits) => edits.reduce(applyEdit, held);
const put = (item, more = {}) => ({ type: "put", item, ...more });

test("an item is added at the end, changed in its place, and put back where it was", () => {
  expect(after(null, put(arrow), put(wall))).toEqual([arrow, wall]);
  const bent = { name: "Arrow", pins: [2, 1] };
  expect(after([arrow, wall], put(bent, { replacing: arrow }))).toEqual([bent, wall]);
  expect(after([arrow, wall], { type: "remove", item: { pins: [1, 2], name: "Arrow" } })).toEqual([wall]);
  expect(after([wall], put(arrow, { at: 0 }))).toEqual([arrow, wall]);
});

test("when two devices change one item, both versions are kept", () => {
  const [left, right] = [[1], [2]].map((pins) => ({ name: "Arrow", pins }));
  const changes = [put(left, { replacing: arrow }), put(right, { replacing: arrow })];
  expect(after([arrow], ...changes)).toEqual([left, { ...right, name: "Arrow 2" }]);
  expect(after([arrow], changes[0], { type: "remove", item: arrow })).toEqual([left]);
});

test("a numbered name stays within the limit on names", () => {
  const name = "x".repeat(NAME_LIMIT);
  expect(after([{ name }], put({ name, pins: [] }))[1].name).toBe(`${name.slice(2)} 2`);
});

test("an edit that is sent twice counts once, and loses nothing but the item that it names", () => {
  const item = fc.record({ name: fc.constantFrom("A", "A 2", "B"), pins: fc.nat(2) });
  const edit = fc.oneof(
    fc.record({ type: fc.constant("put"), item, replacing: fc.option(item, { nil: undefined }) }),
    fc.record({ type: fc.constant("remove"), item }),
  );
  const shelf = fc.uniqueArray(item, { selector: ({ name }) => name });
  fc.assert(
    fc.property(shelf, edit, (held, change) => {
      const once = after(held, change);
      expect(new Set(after(once, change))).toEqual(new Set(once));
      const named = JSON.stringify(change.type === "put" ? change.replacing : change.item);
      expect(once).toEqual(expect.arrayContaining(held.filter((each) => JSON.stringify(each) !== named)));
    }),
    { numRuns: 1000 },
  );
});
