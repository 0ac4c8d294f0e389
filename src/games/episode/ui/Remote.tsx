import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import type { Sender } from "../../../ui/game-pages.ts";
import { useNow } from "../../../ui/hooks.ts";
import { clockTime } from "../../../ui/words.ts";
import type { Action } from "../rules/actions.ts";
import { filmAt } from "../rules/film.ts";
import { showsClock } from "./Cue.tsx";
import styles from "./Screen.module.css";
import { useTable } from "./table.ts";

const TIME = /^(?:(\d{1,2})[:.])?(\d{1,3})[:.]([0-5]\d)$/;

export function EpisodeClock(): ReactElement {
  const { view, now } = useTable();
  return <time>{clockTime(filmAt(view.clock, useNow(now)))}</time>;
}

function ClockSetter({ sender }: { readonly sender: Sender }): ReactElement {
  const { view, now, act } = useTable();
  const [typed, setTyped] = useState("");
  const [, hours = 0, minutes, seconds] = TIME.exec(typed.trim()) ?? [];
  const film = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  const set = (to: number): void => void act(sender, { type: "setClock", film: Math.max(0, Math.round(to)) });
  return (
    <>
      <h2>
        Episode clock: <EpisodeClock />
      </h2>
      <div className={styles.row}>
        {(view.source === "tv" ? [-10, -1, 1, 10] : [-30, -5, 5, 30]).map((nudge) => (
          <Button key={nudge} onClick={() => set(filmAt(view.clock, now()) + nudge * 1000)}>
            {nudge < 0 ? "−" : "+"}
            {Math.abs(nudge)} s
          </Button>
        ))}
      </div>
      <TextField label="Or type the time" placeholder="12:40" value={typed} onChange={setTyped} />
      <Button disabled={Number.isNaN(film)} onClick={() => set(film)}>
        Set the clock
      </Button>
    </>
  );
}

/** For the host, a paired screen and whoever holds the remote. */
export function Remote({ sender, onClose }: { readonly sender: Sender; onClose(): void }): ReactElement {
  const { view, steward, act } = useTable();
  const isWatching = view.phase.kind === "watching";
  const isOwnShow = view.source === "tv" || view.source === "file";
  const send = (as: Sender, action: Action): void => {
    void act(as, action);
    onClose();
  };
  return (
    <Dialog title="The remote" onClose={onClose}>
      {isOwnShow && showsClock(view) && <ClockSetter sender={sender} />}
      {isWatching && <Button onClick={() => send(sender, { type: "hold" })}>Stop for a moment, with no round</Button>}
      {isWatching && steward && (
        <Button onClick={() => send(steward, { type: "commercial" })}>Start a round now</Button>
      )}
      {steward && view.phase.kind !== "round" && (
        <Button onClick={() => send(steward, { type: "credits" })}>The credits are rolling</Button>
      )}
    </Dialog>
  );
}
