import { toast } from "../../../../ui/toast.tsx";
import { playOf } from "../../rules/actions.ts";
import { whyNotAct } from "../../rules/permits.ts";
import { WAIT } from "../../rules/state.ts";
import type { Hand } from "../hand/hand.ts";
import { sayWhyNot } from "./refusals.ts";
import type { Sitting } from "./sitting.ts";

/** A little over the rule's wait, since the network may bring two drops closer together. */
const REST_MS = WAIT.betweenPlays + 60;

const WORTH_ANOTHER_TRY = ["unseen", "no-room", "too-soon", "suspended", "not-started", "too-late", "paused"];

const droppedAt = new WeakMap<Hand, number>();

/** How long until this hand may drop another piece. */
export function restFor(hand: Hand): number {
  return (droppedAt.get(hand) ?? -Infinity) + REST_MS - performance.now();
}

/** Lets go of the piece in the hand. If the table refuses it for now, it comes back to the hand. */
export async function drop({ table, seat }: Sitting, hand: Hand): Promise<void> {
  const meant = hand.held.get()?.piece;
  if (restFor(hand) > 0) await new Promise((resolve) => setTimeout(resolve, restFor(hand)));
  const held = hand.held.get();
  if (!held?.preview.canDrop || JSON.stringify(held.piece) !== JSON.stringify(meant)) return;

  const { piece, crashesInto } = held.preview;
  const early = whyNotAct(table.view, seat, table.now());
  if (early) return sayWhyNot(early);
  if (crashesInto.length > 0 && hand.wasJustSpoiled) return toast("Another piece has just landed there.");
  droppedAt.set(hand, performance.now());
  hand.putBack();
  const refusal = await table.act(seat, playOf(piece));
  if (refusal && WORTH_ANOTHER_TRY.includes(refusal.code) && !hand.held.get()) hand.offer(piece);
}
