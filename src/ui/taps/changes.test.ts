import { expect, test } from "vitest";
import { changedControls, gistOf } from "./changes.ts";

const at = (top, meaning = "", height = 44) => ({ box: { left: 0, right: 100, top, bottom: top + height }, meaning });
const changed = (before, after, hasScrolled = false) =>
  changedControls(new Map(Object.entries(before)), new Map(Object.entries(after)), hasScrolled);

test("a control that appears or changes its meaning has changed, and its neighbour has not", () => {
  expect(changed({ undo: at(0) }, { undo: at(0), hint: at(44) })).toEqual(["hint"]);
  expect(changed({ undo: at(0), big: at(44, "Enter") }, { undo: at(0), big: at(44, "Miss") })).toEqual(["big"]);
});

test("a row that takes the place of the one above has changed", () => {
  expect(changed({ ada: at(0), bo: at(44), cy: at(88) }, { ada: at(0), cy: at(44) })).toEqual(["cy"]);
  expect(changed({ start: at(0) }, { start: at(44) })).toEqual(["start"]);
});

test("a control that shifts a little, or grows, is still under the finger", () => {
  expect(changed({ plus: at(0), pip: at(100, "", 300) }, { plus: at(12), pip: at(150, "", 250) })).toEqual([]);
  expect(changed({ pip: at(0) }, { pip: at(0, "", 400) })).toEqual([]);
});

test("a control that another one covered has changed when that goes", () => {
  expect(changed({ under: at(0), beside: at(54), over: at(10) }, { under: at(0), beside: at(54) })).toEqual(["under"]);
});

test("scrolling moves nothing, but what appears meanwhile is new", () => {
  expect(changed({ old: at(500) }, { old: at(0), added: at(50) }, true)).toEqual(["added"]);
});

test("a control that scrolls into view or out of it keeps its meaning", () => {
  const unread = { box: at(900).box };
  expect(changed({ one: unread, other: at(0, "Remove") }, { one: at(0, "Remove"), other: unread }, true)).toEqual([]);
});

test("a count in a label is no part of its meaning", () => {
  expect(gistOf("Add 1 pip")).toBe(gistOf("Add 12 pips"));
  expect(gistOf("Vote for Ada")).not.toBe(gistOf("Vote for Bo"));
});
