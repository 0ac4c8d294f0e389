export { readPositions, writePosition } from "./position/file.ts";
export type { Action } from "./rules/actions.ts";
export type { Event } from "./rules/events.ts";
export { default as icehouse } from "./rules/game.ts";
export { type Judgement, judge, type Verdict } from "./rules/judge.ts";
export type { Options } from "./rules/options.ts";
export type { Piece, Position, WallRule } from "./rules/pieces.ts";
export type { State, View } from "./rules/state.ts";
