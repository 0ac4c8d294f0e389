import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Confirm, Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import type { Sender } from "../../../ui/game-pages.ts";
import { clockTime } from "../../../ui/words.ts";
import type { Action } from "../rules/actions.ts";
import { filmAt } from "../rules/film.ts";
import type { View } from "../rules/view.ts";
import { EpisodeClock } from "./clocks.tsx";
import { showsClock } from "./cues.ts";
import { EndEpisode } from "./EndEpisode.tsx";
import styles from "./Screen.module.css";
import { type Table, useTable } from "./table.ts";

const TIME = /^(?:(\d{1,2})[:.])?(\d{1,3})[:.]([0-5]\d)$/;

function setsClock(view: View): boolean {
  return (view.source === "tv" || view.source === "file") && showsClock(view);
}

function ClockSetter({ sender }: { readonly sender: Sender }): ReactElement {
  const { view, now, act } = useTable();
  const [typed, setTyped] = useState("");
  const [, hours = 0, minutes, seconds] = TIME.exec(typed.trim()) ?? [];
  const film = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  const [isAsking, setAsking] = useState(false);
  const startsRound = view.timerDue !== null && film >= view.timerDue;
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
      <TextField
        label="Or type the time"
        description="Minutes and seconds, as in 12:40"
        value={typed}
        onChange={setTyped}
      />
      <Button disabled={Number.isNaN(film)} onClick={() => (startsRound ? setAsking(true) : set(film))}>
        Set the clock
      </Button>
      {isAsking && (
        <Confirm
          title={`Is the show at ${clockTime(film)}?`}
          confirm="Yes, set the clock"
          onConfirm={() => set(film)}
          onClose={() => setAsking(false)}
        >
          A round is due at {clockTime(view.timerDue ?? 0)}, so that time starts one.
        </Confirm>
      )}
    </>
  );
}

/** The host and a paired screen have the remote, and so has its holder while there is something to stop or set. */
export function remoteHolder({ view, hostOrScreen, mySeats, remoteHand }: Table): Sender | undefined {
  const { kind } = view.phase;
  if (kind !== "watching" && kind !== "cued") return undefined;
  const hasUse = kind === "watching" || setsClock(view);
  return hostOrScreen ?? (hasUse && mySeats.includes(remoteHand) ? remoteHand : undefined);
}

export function Remote({ sender, onClose }: { readonly sender: Sender; onClose(): void }): ReactElement {
  const { view, hostOrScreen, act } = useTable();
  const isWatching = view.phase.kind === "watching";
  const [isEnding, setEnding] = useState(false);
  const send = (as: Sender, action: Action): void => {
    void act(as, action);
    onClose();
  };
  if (isEnding && hostOrScreen) return <EndEpisode sender={hostOrScreen} onClose={onClose} />;
  return (
    <Dialog title="The remote" onClose={onClose}>
      {setsClock(view) && <ClockSetter sender={sender} />}
      {isWatching && <Button onClick={() => send(sender, { type: "hold" })}>Stop for a moment, with no round</Button>}
      {isWatching && hostOrScreen && (
        <Button onClick={() => send(hostOrScreen, { type: "commercial" })}>Start a round now</Button>
      )}
      {hostOrScreen && <Button onClick={() => setEnding(true)}>The credits are rolling</Button>}
    </Dialog>
  );
}
