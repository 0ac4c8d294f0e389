import { describe, expect, test } from "vitest";
import { standingOf, verdictOn } from "./down.ts";
import { CROSS } from "./gallery.ts";
import { setUp } from "./pins.ts";
import { toWorld, turnedAbout } from "./space.ts";

/** The pad's edge is at x = 117.5, the table is 3 mm below it, and a large's base is 25.4 mm across. */
const large = (x, z, tiltToTheRight = 0) => ({
  id: 0,
  size: 3,
  at: [x, 0, z],
  turn: turnedAbout([0, 1, 0], tiltToTheRight),
});
const sin = (angle) => Math.sin((angle * Math.PI) / 180);

describe("one pin", () => {
  test.each([
    ["upright on the pad", large(0, 0), "standing"],
    ["on its side", large(0, 12.2, 106), "toppled"],
    ["leaning on another, far over", large(0, 12.7 * sin(25), 25), "toppled"],
    ["leaning on another, only a little", large(0, 12.7 * sin(6), 6), "leaning"],
    ["lifted clear of the rubber by other pins", large(0, 4), "leaning"],
    ["overhanging the edge, and level", large(112, 0), "standing"],
    ["half off the pad, with one side down on the table", large(122, -3 + 12.7 * sin(10), 10), "standing"],
    ["over the edge, and held up there by another", large(119, -1.5 * sin(4), 4), "leaning"],
    ["upright on the table", large(160, -3), "off-pad"],
    ["upright on the table, against the pad's side", large(130.1, -3), "off-pad"],
  ])("%s", (_, pin, verdict) => expect(verdictOn(pin, [pin])).toBe(verdict));
});

describe("the tree", () => {
  const tree = setUp(CROSS, [0, 1, 2]);
  const [foot, medium, small] = tree;
  const carried = (pins, pose) => pins.map((pin) => ({ ...pin, at: toWorld(pose, pin.at), turn: pose.turn }));
  const verdicts = (pins) => pins.map((pin) => verdictOn(pin, pins));

  test("stands as it is set up", () => expect(standingOf(setUp(CROSS))).toHaveLength(15));

  test("stands whole when it slides half off the pad", () => {
    expect(verdicts(carried(tree, large(122, -3 + 12.7 * sin(10), 10)))).toEqual(["standing", "standing", "standing"]);
  });

  test("is all down when it slides off the pad upright", () => {
    expect(verdicts(carried(tree, large(160, -3)))).toEqual(["off-pad", "on-down-pin", "on-down-pin"]);
  });

  test("is all down when it leans", () => {
    expect(verdicts(carried(tree, large(0, 12.7 * sin(6), 6)))).toEqual(["leaning", "on-down-pin", "on-down-pin"]);
  });

  test("its upper pins stand if they land upright on the pad, together or apart", () => {
    const fallen = { ...foot, ...large(60, 12.2, 106) };
    expect(verdicts([fallen, ...setUp(CROSS, [1, 2])])).toEqual(["toppled", "standing", "standing"]);
    expect(verdicts([foot, medium, { ...small, at: [40, 0, 0] }])).toEqual(["standing", "standing", "standing"]);
  });

  test("an upper pin that lands on another pin shares its fate", () => {
    const onLarge = (x, z) => [large(x, z), { ...small, at: [x, 0, z + 24.05] }];
    expect(verdicts(onLarge(50, 0))).toEqual(["standing", "standing"]);
    expect(verdicts(onLarge(160, -3))).toEqual(["off-pad", "on-down-pin"]);
  });
});
