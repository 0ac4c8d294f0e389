import { type Facts, type Refusal, refuse } from "../../../kernel/refusal.ts";

export type Code =
  | "not-now"
  | "not-yours"
  | "option-off"
  | "destroyed"
  // Set-up
  | "character-taken"
  | "not-in-crew"
  | "one-team"
  | "roll-first"
  | "dice-count"
  | "reroll-ones"
  | "bad-spread"
  // Watching
  | "not-running"
  | "shot-counted"
  | "not-in-shot"
  | "not-your-trigger"
  | "no-such-pip"
  | "own-pip"
  | "pip-certain"
  | "pip-upheld"
  | "challenge-open"
  | "voted-already"
  | "too-few-pips"
  | "host-announces"
  | "no-film"
  | "bad-guide"
  | "face-taken"
  // A round
  | "turn-over"
  | "not-your-turn"
  | "no-speed"
  | "no-torpedoes"
  | "bad-target"
  | "cloaked"
  | "area-empty"
  | "area-full"
  | "engineering-down"
  | "leave-one"
  | "nothing-moved"
  | "overfull"
  | "too-weak"
  | "captive"
  | "no-cards"
  | "no-such-card"
  | "play-or-keep"
  | "power-spent"
  | "too-strong"
  | "offered-already"
  | "captive-captor"
  | "cannot-afford"
  | "gift-too-small";

export type No = Refusal<Code>;

export const no: (code: Code, facts?: Facts) => No = refuse;
