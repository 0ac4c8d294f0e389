import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { counted, listed } from "../../ui/words.ts";
import styles from "./Lobby.module.css";
import { hostName, mySeats, type SittingProps, unready } from "./sitting.ts";

/** The one thing to do next in the lobby, and why not if it cannot be done yet. */
export function StartBar({ sitting }: SittingProps): ReactNode {
  const { table } = sitting;
  const isSeated = table.you.seats.length > 0;
  const isHosting = table.you.isHost && table.seats.length > 0;
  if (table.isCalledOff || (!isSeated && !isHosting)) return null;
  return <div className={styles.start}>{isHosting ? <Start sitting={sitting} /> : <Ready sitting={sitting} />}</div>;
}

function Start({ sitting: { table, act } }: SittingProps): ReactElement {
  const { seats, seatRange, fixture } = table;
  const waiting = unready(table).map(({ name }) => name);
  const surplus = seats.length - seatRange.max;
  const isShort = seats.length < seatRange.min;
  const isBlocked = surplus > 0 || (waiting.length > 0 && !fixture);
  let why = waiting.length > 0 ? `Waiting for ${listed(waiting)} to say ready.` : "";
  if (isShort && !why) why = "Invite friends, or play against bots now.";
  if (surplus > 0) why = `This game seats ${seatRange.max}, so ${surplus} must stand up.`;
  return (
    <>
      <p role="status">{why}</p>
      <Button
        tone="primary"
        large
        disabled={isBlocked}
        onClick={() => act({ type: "start", fill: isShort ? "novice" : undefined })}
      >
        {isShort ? `Start with ${counted(seatRange.best - seats.length, "bot")}` : "Start"}
      </Button>
    </>
  );
}

function Ready({ sitting: { table, act } }: SittingProps): ReactElement {
  const isReady = mySeats(table).every(({ ready }) => ready);
  if (!isReady) {
    return (
      <Button tone="primary" large onClick={() => act({ type: "ready", ready: true })}>
        I'm ready
      </Button>
    );
  }
  const waiting = unready(table).filter(({ isHost }) => !isHost || table.fixture);
  const whom = waiting.length > 0 ? listed(waiting.map(({ name }) => name)) : `${hostName(table)} to start`;
  // The way back is small and off to the side, so that a double tap does not land on it.
  return (
    <div className={styles.waiting}>
      <Check aria-hidden />
      <p role="status">Ready. Waiting for {whom}.</p>
      <Button tone="quiet" onClick={() => act({ type: "ready", ready: false })}>
        Not yet
      </Button>
    </div>
  );
}
