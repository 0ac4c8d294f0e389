import { expect, onTestFinished, test, vi } from "vitest";
import { nameKey, nameSchema, textSchema } from "./typed-text.ts";

const problemOf = (schema, text) => schema.safeParse(text).error?.issues.map(({ message }) => message);
const flag = (tags) => String.fromCodePoint(0x1f3f4, ...[...tags].map((tag) => 0xe0000 + tag.charCodeAt(0)), 0xe007f);

test("text that is far too long is refused without being normalised", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  const flood = `e${"\u0301\u0316".repeat(1100)}`;
  expect(problemOf(nameSchema, flood)).toEqual(["is longer than 40 characters"]);
  expect(problemOf(textSchema, flood)).toEqual(["is longer than 500 characters"]);
  expect(normalize.mock.contexts.filter((text) => text.length > 100)).toEqual([]);
});

test("a name is measured once it is composed and its spacing is tidied", () => {
  expect(nameSchema.parse("ᾂ".repeat(40).normalize("NFD"))).toBe("ᾂ".repeat(40));
  expect(nameSchema.parse(`${" ".repeat(500)}Ann\t\u202e\nLee `)).toBe("Ann Lee");
});

test.each(["\u200b", "\u200d \u2060", "\u3164", "\u2800", "\ufe0f", "\u00ad", "\u{e0041}"])(
  "%j is no name, and makes no new one",
  (unseen) => {
    expect(problemOf(nameSchema, unseen)).toEqual(["is empty"]);
    expect(nameKey(`Zoe${unseen}\u0308`)).toBe(nameKey("Zoë"));
  },
);

test("emoji and scripts that need joiners keep them, and flags stay apart", () => {
  const names = ["👩\u200d🚀", "❤\ufe0f", "علی\u200cرضا", "ශ්\u200dරී", flag("gbsct"), flag("gbwls")];
  expect(names.map((name) => nameSchema.parse(name))).toEqual(names);
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
});
