import { footprint, gap, overlaps, TOUCH } from "../../../pyramids/footprint.ts";
import { PER_SIZE, PYRAMIDS, SIZES } from "../../../pyramids/sizes.ts";
import { isOverPad } from "./pad.ts";
import type { Rack } from "./pins.ts";

/** Pins within this many millimetres touch. */
const TOUCHING = 0.5;

const WORDS = {
  "not-a-stash": "A rack is five pins of each size",
  lying: "Every pin must stand upright",
  "bad-stack": "A pin can only sit on a larger one, and one at a time",
  "two-trees": "There may be only one tree",
  "off-pad": "Every pin must stand wholly on the pad",
  overlap: "Pins may not overlap",
  lonely: "Every pin must touch another",
} as const;

export interface RackFault {
  readonly code: keyof typeof WORDS;
  readonly rule: string;
  /** Places in the rack's list. */
  readonly pins: readonly number[];
}

/** Every rule that a casual rack breaks, with the pins that break it. */
export function rackFaults({ pieces }: Rack): RackFault[] {
  const pins = pieces.map((piece, id) => ({ ...piece, id, shape: footprint(piece) }));
  type Placed = (typeof pins)[number];
  const feet = pins.filter(({ on }) => on === undefined);
  const carried = (pin: Placed): Placed[] => pins.filter(({ on }) => on === pin.id);
  const besides = (pin: Placed): Placed[] => feet.filter((other) => other !== pin);
  const trees = feet.filter((pin) => carried(pin).length > 0);
  const isBadlyStacked = ({ on, size }: Placed): boolean => {
    const below = on === undefined ? undefined : pins[on];
    return on !== undefined && (!below || below.size <= size || carried(below).length > 1);
  };
  const isLonely = (pin: Placed): boolean =>
    !trees.includes(pin) && besides(pin).every((other) => gap(pin.shape, other.shape) > TOUCHING);
  const wrongSizes = SIZES.filter((size) => pins.filter((pin) => pin.size === size).length !== PER_SIZE);

  const culprits: [RackFault["code"], Placed[]][] = [
    ["not-a-stash", pins.filter(({ size }) => wrongSizes.includes(size))],
    ["lying", pins.filter(({ stance }) => stance === "lying")],
    ["bad-stack", pins.filter(isBadlyStacked)],
    ["two-trees", trees.length > 1 ? trees : []],
    ["off-pad", feet.filter(({ shape }) => !shape.every((corner) => isOverPad(corner, TOUCH)))],
    ["overlap", feet.filter((pin) => besides(pin).some((other) => overlaps(pin.shape, other.shape)))],
    ["lonely", feet.filter(isLonely)],
  ];
  return culprits
    .filter(([code, found]) => found.length > 0 || (code === "not-a-stash" && wrongSizes.length > 0))
    .map(([code, found]) => ({ code, rule: WORDS[code], pins: found.map(({ id }) => id) }));
}

/** As in "large 2": the second large in the rack's list. */
export function pinName({ pieces }: Rack, id: number): string {
  const size = pieces[id]?.size ?? 1;
  return `${PYRAMIDS[size].name} ${pieces.slice(0, id + 1).filter((piece) => piece.size === size).length}`;
}

export function describeFault(rack: Rack, { rule, pins }: RackFault): string {
  return pins.length === 0 ? rule : `${rule}: ${pins.map((id) => pinName(rack, id)).join(", ")}`;
}
