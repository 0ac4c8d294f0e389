import type { Dice } from "../../../kernel/dice.ts";
import type { BotTurn } from "../../../kernel/game.ts";
import type { BotLevel } from "../../../kernel/seats.ts";
import type { Action } from "../rules/actions.ts";
import type { BallId } from "../rules/balls.ts";
import { CROSS } from "../rules/gallery.ts";
import { type Pin, setUp } from "../rules/pins.ts";
import { clamp, rounded } from "../rules/space.ts";
import { foulLine, isFoul, isOnPin, THROW_LIMITS, type Throw, wobble } from "../rules/throw.ts";
import type { View } from "../rules/view.ts";
import { bestLine, type Line, throughMiddle } from "./lines.ts";

interface Style {
  line(pins: readonly Pin[], ball: BallId, dice: Dice): Line & { readonly curve?: number };
  /** Metres a second, at a crowd of pins and at one or two. */
  readonly speeds: readonly [number, number];
  /** Millimetres: how far short of the foul line it lets go, and from how high. */
  readonly caution: number;
  readonly height: number;
  /** Degrees that it misjudges its aim by, on top of the tremor that every hand has. */
  readonly error: number;
}

/** A glancing blow on the near arm throws that arm across one way, and turns the ball the other. */
export const POCKET = { side: 8, across: 8, curve: 0.8 };
const FRESH_CROSS = JSON.stringify(setUp(CROSS));

const STYLES: Readonly<Record<Exclude<BotLevel, "random">, Style>> = {
  novice: {
    line: (pins, _, dice) => throughMiddle(dice.roll(360) - 1, [dice.pick(pins), dice.pick(pins)]),
    speeds: [3, 2.6],
    caution: 40,
    height: 9,
    error: 5,
  },
  regular: { line: (pins, ball) => bestLine(pins, ball, 30), speeds: [4.8, 4], caution: 18, height: 4, error: 3 },
  expert: {
    line: (pins, ball) => (JSON.stringify(pins) === FRESH_CROSS ? POCKET : bestLine(pins, ball, 4)),
    speeds: [6.8, 5],
    caution: 3,
    height: 0.5,
    error: 0,
  },
};

export function bot({ view, seat, level, dice }: BotTurn<View>): Action | undefined {
  const { up, turn, ball } = view;
  if (!up) return { type: "sign", turn };
  if (up.seat !== seat) return undefined;
  const meant = level === "random" ? anyFairThrow(up.pins, ball, dice) : aimed(STYLES[level], up.pins, ball, dice);
  return { type: "throw", turn, throw: meant };
}

function aimed(style: Style, pins: readonly Pin[], ball: BallId, dice: Dice): Throw {
  const line = style.line(pins, ball, dice);
  const across = rounded(clamp(line.across, THROW_LIMITS.across.min, THROW_LIMITS.across.max), 1);
  return {
    side: line.side,
    across,
    back: foulLine(line.side, across, ball, pins, 0) + style.caution,
    height: style.height,
    aim: rounded(wobble(dice) * style.error, 1),
    speed: style.speeds[pins.length > 2 ? 0 : 1],
    curve: line.curve ?? 0,
  };
}

function anyFairThrow(pins: readonly Pin[], ball: BallId, dice: Dice): Throw {
  const any = (name: keyof Throw): number => {
    const { min, max } = THROW_LIMITS[name];
    return rounded(min + dice.fraction() * (max - min), 1);
  };
  for (;;) {
    const stance = { side: any("side"), across: any("across"), back: any("back") };
    if (isFoul(stance) || isOnPin(stance, ball, pins)) continue;
    return { ...stance, height: any("height"), aim: any("aim"), speed: any("speed"), curve: any("curve") };
  }
}
