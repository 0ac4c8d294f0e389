/** Seconds, as everywhere in a guide. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}
