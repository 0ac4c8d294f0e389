import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Props } from "../props.ts";
import { heldShowOf, type Show, showOf } from "./playback.ts";
import { Rerunner } from "./rerunner.ts";

/**
 * A record holds no keyframes, so a replay runs each throw again in the browser. `present` gets the show for the step
 * that the replay is on, or nothing.
 */
export function useReruns(
  { view, options, isReplay, isPaused }: Props,
  present: (show: Show | undefined) => void,
): void {
  const rerunner = useRef<Rerunner>(undefined);
  const stop = (): void => {
    rerunner.current?.stop();
    rerunner.current = undefined;
  };
  useEffect(() => stop, []);

  const { flight, lastThrow, isOver } = view;
  // A replay opens on the final sheet, and fetches the engine only once a throw is in sight.
  const isRunningUp = options.pyramids === "screen" && !isPaused;
  const needsEngine = !isOver && (isRunningUp || flight !== null || lastThrow !== null);
  const presentNow = useEffectEvent(present);
  useLayoutEffect(() => {
    if (!isReplay) return;
    if (needsEngine) rerunner.current ??= new Rerunner();
    if (flight || !lastThrow || !rerunner.current) return presentNow(undefined);

    let isWanted = true;
    presentNow(heldShowOf(lastThrow));
    rerunner.current.film(lastThrow, (film) => {
      if (isWanted) presentNow(film && showOf(film, lastThrow.bowled, { windsUp: false, replays: false }));
    });
    return () => {
      isWanted = false;
    };
  }, [isReplay, flight, lastThrow, needsEngine]);
}
