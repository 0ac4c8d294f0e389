export type { Action } from "./rules/actions.ts";
export { type Scoring, STANDARD as STANDARD_SCORING } from "./rules/cube.ts";
export { default as bowling } from "./rules/game.ts";
export type { Options } from "./rules/options.ts";
export type { Event, State } from "./rules/state.ts";
export type { Throw } from "./rules/throw.ts";
export type { View } from "./rules/view.ts";
export { readSheet, type Sheet } from "./sheet/read-sheet.ts";
