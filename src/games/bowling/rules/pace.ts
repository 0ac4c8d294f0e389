/** A throw is over in a blink, so its start is shown slowed: up to each moment of the throw, in ms, at this rate. */
const RATES = [
  { until: 100, rate: 1 / 7 },
  { until: 250, rate: 0.4 },
  { until: Infinity, rate: 1 },
];

/** The stages after the pins have settled, in milliseconds. */
export const PAUSE_MS = 500;
export const SWEEP_MS = 700;
/** A replay shows this much of the throw, in this long. */
export const REPLAYED_MS = 240;
export const REPLAY_MS = 2800;
/** A bot lines up for this long. */
export const BOT_AIMS_MS = 900;

/** How long the first `thrownMs` of a throw take to show. */
export function shownMs(thrownMs: number): number {
  let from = 0;
  let shown = 0;
  for (const { until, rate } of RATES) {
    shown += Math.max(0, Math.min(until, thrownMs) - from) / rate;
    from = until;
  }
  return shown;
}

/** The other way: the moment of the throw that is on show after `shown` ms. */
export function thrownMs(shown: number): number {
  const stage = RATES.findIndex(({ until }) => shown <= shownMs(until));
  const from = RATES[stage - 1]?.until ?? 0;
  return from + (shown - shownMs(from)) * (RATES[stage]?.rate ?? 1);
}

export function wholeShowMs(lastedMs: number, isReplayed: boolean): number {
  return Math.ceil(shownMs(lastedMs)) + PAUSE_MS + (isReplayed ? REPLAY_MS : 0) + SWEEP_MS;
}
