import { useState } from "react";
import type { View } from "../../rules/view.ts";
import { type Aim, FIRST_AIM } from "./aim.ts";

interface Kept {
  /** By seat: how each bowler last stood to a full rack. */
  readonly openings: Readonly<Record<number, Aim>>;
  /** How they stand to what is left of this one. */
  readonly leave?: { readonly box: string; readonly aim: Aim };
}

/** A bowler who has walked round to pick off a pin is back at their own spot for the next rack. */
export function useAim({ up, racks }: View, mySeats: readonly number[]): [Aim, (aim: Aim) => void] {
  const [{ openings, leave }, keep] = useState<Kept>({ openings: {} });
  // While somebody else bowls, this device lines up its own next ball.
  const seat = up && mySeats.includes(up.seat) ? up.seat : (mySeats[0] ?? 0);
  const box = `${seat} ${up?.cube}`;
  const opening = openings[seat] ?? FIRST_AIM;
  if (up?.seat !== seat || up.pins.length === racks[seat]?.pieces.length)
    return [opening, (aim) => keep({ openings: { ...openings, [seat]: aim } })];
  return [leave?.box === box ? leave.aim : opening, (aim) => keep({ openings, leave: { box, aim } })];
}
