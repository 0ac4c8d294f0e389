import { seededDice } from "../../../../kernel/dice.ts";
import { toast } from "../../../../ui/toast.tsx";
import { theKind } from "../../position/explain.ts";
import type { Action } from "../../rules/actions.ts";
import type { View } from "../../rules/state.ts";
import type { Hand } from "../hand/hand.ts";
import type { Sitting } from "../play/sitting.ts";

/** What the expert would do in this seat. */
export async function expertMove({ table, seat }: Sitting): Promise<Action | undefined> {
  const { bot } = await import("../../bot/bot.ts");
  const now = Math.max(table.now(), table.view.clock.runsFrom ?? 0);
  return bot({ view: table.view, seat, level: "expert", now, dice: seededDice(now) });
}

/** A play is put in the hand, ready to drop, and a capture is pointed out. */
export function suggest(action: Action | undefined, view: View, hand: Hand, choose: (id: string) => void): void {
  const id = action && "piece" in action ? action.piece : undefined;
  const pyramid = view.pads.flatMap(({ pieces }) => pieces).find((piece) => piece.id === id);

  if (action?.type === "play" && pyramid) hand.offer({ ...action, ...pyramid });
  else if (action?.type === "capture") choose(action.piece);
  else if (action?.type === "kidnap" && pyramid) toast(`Kidnap ${theKind(pyramid)}.`);
  else if (action?.type === "call") toast("Call Icehouse!");
  else if (action?.type === "meltdown") toast("Call Meltdown!");
  else if (action?.type === "press") toast("You are well ahead. Press the button!");
  else toast("There is nothing to do just now.");
}
