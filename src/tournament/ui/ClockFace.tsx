import type { ReactElement } from "react";
import { useNow } from "../../ui/hooks.ts";
import { clockTime } from "../../ui/words.ts";
import type { WallClock } from "../rules/state.ts";
import styles from "./ClockFace.module.css";
import { useTournament } from "./tournament.ts";

/** Counts in, and then down to a Timer that may be seen, or else up. */
export function ClockFace({ clock: { startsAt, endsAt, hasRung } }: { readonly clock: WallClock }): ReactElement {
  const now = useNow(useTournament().now);
  const isUp = hasRung || (endsAt !== null && now >= endsAt);
  const running = endsAt === null ? clockTime(now - startsAt) : clockTime(endsAt - now + 999);
  const text = now < startsAt ? `Ready… ${Math.ceil((startsAt - now) / 1000)}` : running;
  return (
    <span className={styles.clock} role="timer" data-up={isUp || undefined}>
      {isUp ? "Time!" : text}
    </span>
  );
}
