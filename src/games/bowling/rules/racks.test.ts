import { expect, test } from "vitest";
import { kitSchema } from "./actions.ts";
import { CROSS, GALLERY, triangle } from "./gallery.ts";
import { rackFaults } from "./rack-faults.ts";

const changed = (changes) => ({ ...CROSS, pieces: CROSS.pieces.map((piece, id) => ({ ...piece, ...changes[id] })) });
const faultsOf = (rack) => rackFaults(rack).map(({ code, pins }) => [code, ...pins]);
const TIP = CROSS.pieces[5].y;

test.each(GALLERY)("$name is a fair rack", (rack) => expect(rackFaults(rack)).toEqual([]));

test.each([
  ["a gap of 0.4 mm is touching", { 5: { y: TIP - 0.4 } }, []],
  ["a gap of 0.6 mm is not", { 5: { y: TIP - 0.6 } }, [["lonely", 5]]],
  ["separate clusters are allowed", { 5: { x: 60, y: 60 }, 8: { x: 74.29, y: 60 } }, []],
  ["pins may not overlap", { 5: { y: TIP + 1 } }, [["overlap", 4, 5]]],
  ["a pin may not overhang", { 5: { x: 97, y: 60 }, 8: { x: 111.29, y: 60 } }, [["off-pad", 8]]],
  ["a pin may not lie down", { 5: { stance: "lying", y: TIP - 19.245, heading: 270 } }, [["lying", 5]]],
  ["a stack of two is a second tree", { 5: { on: 4 } }, [["two-trees", 0, 4]]],
  ["a pin sits only on a larger one", { 2: { on: 2 } }, [["bad-stack", 2]]],
  ["two pins cannot sit on one", { 2: { on: 0 } }, [["bad-stack", 1, 2]]],
])("%s", (_, changes, faults) => expect(faultsOf(changed(changes))).toEqual(faults));

test("a bad rack is refused at the seat, naming its pins", () => {
  const problem = (rack) => kitSchema.safeParse({ rack }).error.issues[0].message;
  expect(problem(changed({ 5: { y: -80 } }))).toBe("Every pin must touch another: small 2");
  expect(problem({ name: "Empty", pieces: [] })).toBe("A rack is five pins of each size");
});

test("every house rack fits on the pad without an overlap", () => {
  for (let small = 0; small <= 15; small++) {
    for (let medium = 0; small + medium <= 15; medium++) {
      const codes = rackFaults(triangle([small, medium, 15 - small - medium])).map(({ code }) => code);
      expect(codes.filter((code) => code !== "not-a-stash")).toEqual([]);
    }
  }
});
