import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../text/input-error.ts";
import { judge } from "../rules/judge.ts";
import { crowd } from "../testing/crowds.ts";
import { readPositions, writePosition } from "./file.ts";
import { fragmentOf, positionIn } from "./link.ts";

const a = { id: "a", colour: "red", size: 2, stance: "standing", x: 0, y: 0, heading: 0 };
const read = (json) => readPositions(JSON.stringify(json));

it("a list of more positions than the limit is refused before any is judged", () => {
  expect(() => readPositions(`[${Array(50_001).fill("0")}]`)).toThrow(
    "there are 50001 positions, and the limit is 50000",
  );
});

describe("a position file", () => {
  it("reads as people type it", () => {
    const typed = {
      Walls: "Number12",
      Pieces: [{ ID: 7, Color: " Red", size: "2", stance: "STANDING", X: "-1.5", y: 0, heading: 0, note: "mine" }],
    };
    expect(read(typed)).toEqual({ walls: "number12", pieces: [{ ...a, id: "7", x: -1.5 }] });
  });

  it.each([
    [{ pieces: [{ ...a, size: 4 }] }, "pieces[0].size: must be 1, 2 or 3"],
    [{ pieces: [{ ...a, y: undefined }] }, "pieces[0].y: is missing"],
    [{ pieces: [{ ...a, x: "1,5" }] }, "pieces[0].x: must be a number"],
    [{ pieces: [{ ...a, colour: "pink" }] }, "pieces[0].colour: must be one of red,"],
    [{ pieces: [a, { ...a, x: 50 }] }, 'pieces[1].id: two pieces are called "a"'],
    [[{ pieces: [] }, { pieces: [a, { ...a, id: "b", x: 19 }] }], '[1].pieces[1]: "b" overlaps "a"'],
    [{ walls: "high", pieces: [] }, "walls: must be one of standard, number12, none"],
    [{ pieces: Array(1001).fill(a) }, "pieces: there are 1001, and the limit is 1000"],
    [7, "this must be a position"],
  ])("names the place and the cause: %#", (json, message) => {
    expect(() => read(json)).toThrow(message);
  });
});

describe("a position", () => {
  const odd = [{ ...a, id: "a;b,c%#é <i>", x: 500, y: 1e-7 }];
  const position = { walls: "none", pieces: [...crowd(1, 20), ...odd] };

  it("comes back from its file and from its link", () => {
    expect(readPositions(writePosition(position))).toEqual(position);
    expect(positionIn(new URL(`http://x/#${fragmentOf(position)}`).hash.slice(1))).toEqual(position);
  });

  it.each([".", "...", ").", ",", ";", "%22", "%E2%80%9D!"])("comes back from a link that took in %s", (mark) => {
    expect(positionIn(fragmentOf(position) + mark)).toEqual(position);
  });

  it("is refused from a link that was cut short or mangled", () => {
    expect(() => positionIn(fragmentOf(position).slice(0, -6))).toThrow("cut short");
    expect(() => positionIn("none;end,red,1,lying,0,0,0")).toThrow("cut short");
    expect(() => positionIn("none;%E0,red,1,lying,0,0,0;end")).toThrow("damaged");
  });
});

it("meets junk with a position or a plain error, in a file and in a link", () => {
  const spoilt = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(6), fc.string({ unit: "binary", maxLength: 4 }))
      .map(([at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
  const position = { walls: "standard", pieces: crowd(2, 3) };
  const oddPiece = fc
    .tuple(fc.constantFrom(...Object.keys(a), "__proto__"), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ pieces: [{ ...a, [key]: value }] }));
  const survives = (reader) => (text) => {
    try {
      for (const read of [reader(text)].flat())
        expect(Object.keys(judge(read).pieces)).toHaveLength(read.pieces.length);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(fc.property(fc.oneof(fc.json(), oddPiece, spoilt(writePosition(position))), survives(readPositions)), {
    numRuns: 600,
  });
  fc.assert(fc.property(fc.oneof(fc.string(), spoilt(fragmentOf(position))), survives(positionIn)), { numRuns: 400 });
});
