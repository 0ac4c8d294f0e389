import {
  capturesFor,
  ghostDues,
  meltdownColour,
  meltingPieces,
  playablePieces,
  seizablePieces,
} from "../../rules/standing.ts";
import { padOf } from "../../rules/state.ts";
import type { Remark } from "../hand/Controls.tsx";
import type { Sitting } from "./sitting.ts";

/** What a player can do now, for when their hand is empty. The coach's advice comes after what cannot wait. */
export function promptFor(
  { table: { view, seats }, seat }: Sitting,
  isOpening: boolean,
  advice: Remark | undefined,
): Remark {
  const plain = (words: string): Remark => ({ words, tone: "plain" });
  const { colour, inIcehouse } = padOf(view, seat);
  const hasPieces = playablePieces(view, seat).length > 0;
  if (isOpening) {
    const isFollowed = view.options.botPace === "follow" && seats.some(({ bot }) => bot);
    return plain(
      `The highest score wins. ${isFollowed ? "Bots play one piece for each of yours" : "There are no turns"}.`,
    );
  }
  if (advice?.tone === "bad") return advice;
  if (capturesFor(view, seat).length > 0)
    return { words: "You are over-iced! You may capture an attacker that is ringed in gold.", tone: "good" };
  if (advice) return advice;
  const melting = meltingPieces(view);
  if (melting.some((piece) => piece.seat === seat))
    return { words: "You attacked too early. Until two stand, anyone may call Meltdown.", tone: "bad" };
  if (melting.length > 0)
    return { words: "Someone attacked before two of their pieces stood. Call Meltdown!", tone: "good" };
  if (view.lastCall) return { words: "Last call: capture, or call Icehouse, before the game ends.", tone: "warn" };
  if (ghostDues(view, seat).length > 0)
    return plain("First stand one of the ghost's pieces. After that, anyone may play from its pad.");
  if (seizablePieces(view, seat).length > 0)
    return { words: "A pad holds three times as many as yours. You may kidnap!", tone: "good" };
  if (inIcehouse)
    return plain("You are in the icehouse and score 0. You may still capture, call, and play what you get.");
  if (!hasPieces) return plain("Nothing left to play. Watch for a capture, or a chance to call Icehouse.");
  if (meltdownColour(view, seat, colour))
    return plain("Tap a pyramid below, then touch the table. Two must stand before you attack.");
  return plain("Stand a piece to score, or lay it against a smaller enemy to ice it.");
}
