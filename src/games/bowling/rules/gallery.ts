import { PYRAMIDS, SIZES, type Size } from "../../../pyramids/sizes.ts";
import { around, moved, paired, pin, ranks, row, type Step, trail, tree } from "./arrange.ts";
import type { Counts } from "./counts.ts";
import { isSameLayout, type Rack } from "./pins.ts";
import { CROSS_NUMBER, GRADED_RACKS } from "./rack-grades.ts";

const SMALL = PYRAMIDS[1].base;
const MEDIUM = PYRAMIDS[2].base;
const LARGE = PYRAMIDS[3].base;
const QUARTERS = [270, 0, 90, 180];

const PINWHEEL_BLADE = [
  pin(3, LARGE, 0),
  pin(2, 1.5 * LARGE + MEDIUM / 2, LARGE / 2),
  pin(1, 1.5 * LARGE + MEDIUM / 2, LARGE / 2 + (MEDIUM + SMALL) / 2),
];

const KEEP_CORNER = [
  pin(3, LARGE, 0),
  pin(2, (LARGE + MEDIUM) / 2, (LARGE + MEDIUM) / 2),
  pin(1, 1.5 * LARGE + SMALL / 2, 0),
];

const CROSS_ARM = row([3, 2, 1], LARGE / 2, 0);
const STAR = moved(
  ranks([
    [1, 1],
    [3, 3],
    [2, 2],
  ]),
  52,
  0,
);

const COMET_HEAD = { x: -40, y: -45 };
const COMET_TAIL: readonly Step[] = [
  [2, 0, 1],
  [2, 0.3, 1],
  [2, 0.6, 1],
  [2, 0.9, 1],
  [1, 1, 0.6],
  [1, 1, 0.4],
  [1, 1, 0.2],
  [1, 1, 0],
];

const ARROW_TIP = pin(3, 0, -60);
const ARROW_BARB: readonly Step[] = [
  [3, 1, 0.6],
  [2, 0.85, 1],
  [1, 0.85, 1],
];
const ARROW_SHAFT = trail(ARROW_TIP, [
  [3, 0, 1],
  [3, 0, 1],
  [2, 0, 1],
  [2, 0, 1],
  [2, 0, 1],
  [1, 0, 1],
]);
const ARROW_FEATHER = trail(ARROW_SHAFT.at(-2) ?? ARROW_TIP, [[1, 1, 0.6]]);

const LAYOUTS: Readonly<Record<(typeof GRADED_RACKS)[number]["name"], Rack["pieces"]>> = {
  "Tournament cross": [...tree(0, 0), ...around(QUARTERS, CROSS_ARM)],
  Comet: [
    ...tree(COMET_HEAD.x, COMET_HEAD.y),
    ...moved(
      [...around(QUARTERS, [pin(3, LARGE, 0)]), ...trail(pin(3, 0, LARGE), COMET_TAIL)],
      COMET_HEAD.x,
      COMET_HEAD.y,
    ),
  ],
  Arrowhead: [ARROW_TIP, ...paired(trail(ARROW_TIP, ARROW_BARB)), ...ARROW_SHAFT, ...paired(ARROW_FEATHER)],
  "The keep": [...tree(0, 0), ...around(QUARTERS, KEEP_CORNER)],
  Pinwheel: [...tree(0, 0), ...around(QUARTERS, PINWHEEL_BLADE)],
  "Maxwell Montes": [
    ...tree(0, 0),
    ...around([0, 180], row([3, 2, 2, 1], LARGE / 2, 0)),
    ...around([90, 270], row([3, 1], LARGE / 2, 0)),
  ],
  "Morning and evening": [...tree(0, 0), ...around([0, 180], STAR)],
};

export const GALLERY: readonly Rack[] = GRADED_RACKS.map(({ name }) => ({ name, pieces: LAYOUTS[name] }));
export const CROSS = GALLERY[CROSS_NUMBER - 1] as Rack;

/** Its place in the gallery from 1, under any name. Any other rack is 0. */
export function numberOf(rack: Rack): number {
  return GALLERY.findIndex((known) => isSameLayout(known, rack)) + 1;
}

export function gradeOf(rack: Rack): string | undefined {
  return GRADED_RACKS[numberOf(rack) - 1]?.grade;
}

/** For house pin counts: a triangle with its smallest pins in front, as ten-pin has it. */
export function triangle(counts: Counts): Rack {
  const left = SIZES.flatMap((size) => Array<Size>(counts[size - 1] ?? 0).fill(size));
  const rows: Size[][] = [];
  while (left.length > 0) rows.push(left.splice(0, rows.length + 1));
  return { name: "Triangle", pieces: ranks(rows) };
}
