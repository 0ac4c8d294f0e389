import { Play } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../../ui/Button.tsx";
import { type Cued, cueWords } from "./prompts.ts";
import styles from "./Screen.module.css";
import { useTable } from "./table.ts";

export function Cue({ phase }: { readonly phase: Cued }): ReactElement {
  const table = useTable();
  const { view, anyone, hostOrScreen, act } = table;
  const { heading, hint, button } = cueWords(table, phase);
  // Only the people in the room can tell the last adverts from the others.
  const mayBeOver = view.source === "tv" && view.options.adverts && phase.why !== "start";
  const canPlay = anyone !== undefined && (view.source === "tv" || view.duration !== null);
  return (
    <section className={styles.panel} aria-label="What is next">
      <h2>{heading}</h2>
      {hint && <p className={styles.hint}>{hint}</p>}
      {canPlay && (
        <div className={styles.row}>
          <Button tone="primary" onClick={() => act(anyone, { type: "play" }, { quiet: true })}>
            <Play aria-hidden /> {button}
          </Button>
          {mayBeOver && hostOrScreen && (
            <Button onClick={() => act(hostOrScreen, { type: "credits" })}>It has ended</Button>
          )}
        </div>
      )}
    </section>
  );
}

export function TapeEnded(): ReactElement {
  const { view, hostOrScreen, act } = useTable();
  return (
    <section className={styles.panel} data-urgent aria-label="The tape has ended">
      <h2>The episode is over</h2>
      <p className={styles.hint}>
        Stop here and the most energy wins, or play on with the same ships. {!hostOrScreen && "The host decides."}
      </p>
      {hostOrScreen && (
        <div className={styles.row}>
          <Button tone="primary" onClick={() => act(hostOrScreen, { type: "finish" })}>
            Stop and score
          </Button>
          <Button onClick={() => act(hostOrScreen, { type: "playOn" })}>
            {view.source === "builtIn" ? "Play on" : "Another episode"}
          </Button>
        </div>
      )}
    </section>
  );
}
