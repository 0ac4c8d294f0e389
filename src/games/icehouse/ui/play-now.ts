import type { QuickStart } from "../../../ui/game-pages.ts";

/** A newcomer's game, from the home page or the end of the lessons. */
export const PLAY_NOW: QuickStart = {
  label: "Play now",
  options: { coach: true, botPace: "follow", stallSeconds: 0 },
  bots: ["novice", "novice", "novice"],
};
