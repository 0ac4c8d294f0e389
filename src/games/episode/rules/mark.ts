/** A pip, or a trigger's worth of them. */
export interface Mark {
  readonly id: number;
  readonly seat: number;
  /** Which of the player's characters. */
  readonly slot: number;
  readonly trigger: number | null;
  readonly by: "tap" | "script" | "guide" | "face" | "subtitle";
  readonly film: number;
  /** Time's Arrow starts a new take, in which the same shots count again. */
  readonly take: number;
  readonly worth: number;
  /** Less than its worth at the top of the sheet. */
  readonly gained: number;
  readonly fate: "marked" | "upheld" | "struck";
}
