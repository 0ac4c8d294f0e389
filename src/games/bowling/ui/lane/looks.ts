import type { BallId } from "../../rules/balls.ts";

export const LANE_COLOURS = {
  table: "#6b3a1c",
  pad: "#24212d",
  line: "#ffd95e",
  foul: "#ff4058",
  guide: "#fff6d8",
  haze: "#e39a3b",
} as const;

export const BALL_LOOKS: Readonly<
  Record<BallId, { readonly body: string; readonly ink: string; readonly isMetal?: true }>
> = {
  "metal-d20": { body: "#dce6f8", ink: "#1b1d2b", isMetal: true },
  "plastic-d20": { body: "#2fc7b4", ink: "#04221e" },
  "big-d20": { body: "#7a45d8", ink: "#ffffff" },
  d12: { body: "#e8b64e", ink: "#2b1a00", isMetal: true },
  d6: { body: "#e08a62", ink: "#2a0f04", isMetal: true },
  marble: { body: "#8fdcff", ink: "#1560c4" },
};
