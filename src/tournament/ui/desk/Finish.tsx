import type { ReactNode } from "react";
import { Button } from "../../../ui/Button.tsx";
import { useNow } from "../../../ui/hooks.ts";
import { contestOf } from "../../rules/contests.ts";
import { forecast, MINUTE } from "../../rules/forecast.ts";
import { Warning } from "../parts.tsx";
import { duration, timeOfDay } from "../phrases.ts";
import { useTournament } from "../tournament.ts";

const FORECAST_EVERY_MS = 10_000;

/** The likely finish, and Timer games when that is after closing. */
export function Finish(): ReactNode {
  const { board, act, now: clock } = useTournament();
  const now = useNow(clock, FORECAST_EVERY_MS);
  const { endsAt, timerToFit } = forecast(board, now);
  const { closesAt, timerMinutes } = board;
  if (endsAt <= now) return null;
  const offer = timerToFit && contestOf(board.game).timer && timerToFit !== timerMinutes && (
    <Button onClick={() => act({ type: "set", settings: { timerMinutes: timerToFit } })}>
      Play {timerToFit}-minute Timer games
    </Button>
  );
  return (
    <>
      <p>
        Likely finish: <strong>{timeOfDay(endsAt, now)}</strong>, in {duration((endsAt - now) / MINUTE)}.
        {timerMinutes !== null && ` Games have a ${timerMinutes}-minute Timer.`}
      </p>
      {timerToFit !== undefined && closesAt !== null && (
        <Warning action={offer || undefined}>
          The games that are left do not fit before closing, at {timeOfDay(closesAt, now)}.
          {!offer && " Shorten the format in Set-up, or end a phase early."}
        </Warning>
      )}
    </>
  );
}
