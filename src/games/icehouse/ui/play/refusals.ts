import type { Facts, Refusal } from "../../../../kernel/refusal.ts";
import { toast } from "../../../../ui/toast.tsx";
import type { RefusalCode } from "../../rules/permits.ts";

const WORDS: Readonly<Record<RefusalCode, string | ((facts: Facts) => string)>> = {
  "no-seat": "Only a player can do that.",
  "not-in-this-game": "That is not part of this game.",
  "not-started": "Wait for the countdown.",
  suspended: "Play is suspended for a call.",
  "time-up": "Time is up.",
  owing: "First give away the piece that you owe.",
  "too-soon": "One piece at a time. Drop it again.",
  "not-yours": "That piece is no longer on your pad.",
  owed: "That piece is owed to someone.",
  "ghost-first": "First stand one of the ghost's pieces.",
  meltdown: ({ colour }) => `Two ${colour} pieces must stand before you lay this down.`,
  overhang: "It would hang over the edge.",
  "on-pad": "It cannot go on a pad.",
  unseen: "Another piece got there first. There is no penalty.",
  "no-room": "There is no room there.",
  "not-capturable": "You can capture only an attacker that is not needed to ice your defender.",
  "missed-grip": "Take hold of the piece itself.",
  "call-wait": ({ seconds }) => `After a wrong call you must wait. You can call again in ${seconds} s.`,
  "nothing-to-stake": "You called wrongly with nothing to give. Wait for a piece, or for the last call.",
  "called-already": "You have had your last call.",
  "no-meltdown": "Nobody is melting down.",
  "no-debt": "You owe nothing now.",
  "not-what-is-owed": "That is not the piece that you owe.",
  "not-an-opponent": "It must go to an opponent.",
  "play-first": "After a penalty you must play a piece before you kidnap.",
  "cannot-kidnap": "To kidnap, you need a piece on your pad, and three times as many on another.",
  "pressed-already": "The bomb is ticking already.",
  "not-now": "That cannot be done now.",
};

export function explain({ code, facts }: Refusal): string | undefined {
  const words = Object.hasOwn(WORDS, code) ? WORDS[code as RefusalCode] : undefined;
  return typeof words === "function" ? words(facts) : words;
}

export function sayWhyNot(refusal: Refusal): void {
  toast(explain(refusal) ?? refusal.code);
}
