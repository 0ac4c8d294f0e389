import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Props } from "../props.ts";
import { heldShowOf, type Show, showOf } from "./playback.ts";
import { Rerunner } from "./rerunner.ts";

/**
 * A record holds no keyframes, so a replay runs each throw again in the browser. `present` gets the show for the step
 * that the replay is on, or nothing.
 */
export function useReruns({ view, isReplay }: Props, present: (show: Show | undefined) => void): void {
  const rerunner = useRef<Rerunner>(undefined);
  const stop = (): void => {
    rerunner.current?.stop();
    rerunner.current = undefined;
  };
  useEffect(() => stop, []);

  const { flight, lastThrow, isOver } = view;
  const presentNow = useEffectEvent(present);
  useLayoutEffect(() => {
    if (!isReplay) return;
    // A replay opens on the final sheet, and fetches the engine only once it is wound back to a throw.
    if (!isOver && (flight || lastThrow)) rerunner.current ??= new Rerunner();
    if (flight || !lastThrow || !rerunner.current) return presentNow(undefined);

    let isWanted = true;
    presentNow(heldShowOf(lastThrow));
    rerunner.current.film(lastThrow, (film) => {
      if (isWanted) presentNow(film && showOf(film, lastThrow.bowled, { windsUp: true, replays: false }));
    });
    return () => {
      isWanted = false;
    };
  }, [isReplay, flight, lastThrow, isOver]);
}
