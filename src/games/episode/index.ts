export type { Action, Move } from "./rules/actions.ts";
export type { Event, Notice } from "./rules/events.ts";
export { default as episode } from "./rules/game.ts";
export { whyNot } from "./rules/legal.ts";
export { hitChance, repairChance } from "./rules/odds.ts";
export type { Options } from "./rules/options.ts";
export { type Ship, speedOf } from "./rules/ship.ts";
export type { State } from "./rules/state.ts";
export type { View } from "./rules/view.ts";
