import { fallenOf } from "../rules/down.ts";
import type { Film } from "../rules/job.ts";
import type { PastThrow } from "../rules/state.ts";
import { runThrow } from "./run-throw.ts";

/** Films a recorded throw again. There is no film if it now fells other pins, as it may under a later engine. */
export function rerun({ input, bowled }: PastThrow): Film | undefined {
  const { outcome, show } = runThrow(input);
  return String(fallenOf(outcome.pins)) === String(bowled.pins) ? show : undefined;
}
