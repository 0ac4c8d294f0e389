import { Play } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../../ui/Button.tsx";
import { clockTime } from "../../../ui/words.ts";
import type { Phase } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import styles from "./Screen.module.css";
import { useTable } from "./table.ts";

type Cued = Extract<Phase, { kind: "cued" }>;

/** Adverts run on through a round, so beside them the clock means nothing to a viewer. */
export function showsClock({ source, options }: View): boolean {
  return source !== "tv" || !options.adverts;
}

function cueWords(view: View, { why, rewound }: Cued, holder: string): [heading: string, hint: string, button: string] {
  const time = clockTime(view.clock.film);
  const episode = view.episode > 1 ? `Episode ${view.episode}` : "The episode";
  if (view.source !== "tv") {
    const isLoaded = view.duration !== null;
    const hint = isLoaded ? "" : "Pick the video file on a paired TV, or on the host's device.";
    return [why === "start" ? `${episode} ${isLoaded ? "is ready" : "is next"}` : `Stopped at ${time}`, hint, "Play"];
  }
  if (showsClock(view)) {
    const place = rewound > 0 ? `Go back to ${time}` : why === "challenge" ? `Return to ${time}` : `Ready at ${time}`;
    return [place, `${holder} the remote: press play when the countdown ends.`, "Start the countdown"];
  }
  const hint = "Pips count from the moment that anybody taps this.";
  if (why === "start") return [`${episode} is about to start`, hint, "The show is on"];
  if (rewound > 0) return [`Go back to ${rewound / 1000} s before the round`, hint, "The show is back"];
  return [why === "challenge" ? "Wind on to where you stopped" : "Wait for the show", hint, "The show is back"];
}

/** What to do to get the episode going. */
export function Cue({ phase }: { readonly phase: Cued }): ReactElement {
  const { view, mySeats, anyone, nameOf, act } = useTable();
  const holder = mySeats.includes(view.remote) ? "You have" : `${nameOf(view.remote)} has`;
  const [heading, hint, button] = cueWords(view, phase, holder);
  const canPlay = anyone !== undefined && (view.source === "tv" || view.duration !== null);
  return (
    <section className={styles.panel} aria-label="The remote">
      <h2>{heading}</h2>
      {hint && <p className={styles.hint}>{hint}</p>}
      {canPlay && (
        <Button tone="primary" onClick={() => act(anyone, { type: "play" }, { quiet: true })}>
          <Play aria-hidden /> {button}
        </Button>
      )}
    </section>
  );
}

export function TapeEnded(): ReactElement {
  const { steward, act } = useTable();
  return (
    <section className={styles.panel} data-urgent aria-label="The tape has ended">
      <h2>The episode is over</h2>
      <p className={styles.hint}>
        Stop here and the most energy wins, or play on with the same ships. {!steward && "The host decides."}
      </p>
      {steward && (
        <div className={styles.row}>
          <Button tone="primary" onClick={() => act(steward, { type: "finish" })}>
            Stop and score
          </Button>
          <Button onClick={() => act(steward, { type: "playOn" })}>Another episode</Button>
        </div>
      )}
    </section>
  );
}
