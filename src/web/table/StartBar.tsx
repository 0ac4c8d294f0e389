import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { TableView } from "../../protocol/table-view.ts";
import { Button } from "../../ui/Button.tsx";
import { counted, listed } from "../../ui/words.ts";
import styles from "./Lobby.module.css";
import { hostName, mySeats, type SittingProps, unready } from "./sitting.ts";

/** The one thing to do next in the lobby, and why not if it cannot be done yet. */
export function StartBar({ sitting }: SittingProps): ReactNode {
  const { table, game } = sitting;
  const isSeated = table.you.seats.length > 0;
  const isHosting = table.you.isHost && table.seats.length > 0;
  if (table.isCalledOff || (!isSeated && !isHosting)) return null;
  const isAtRealTable = table.fixture !== undefined && game.runsOn(table.options);
  const Bar = isAtRealTable ? KeepScore : isHosting ? Start : Ready;
  return (
    <div className={styles.start}>
      <Bar sitting={sitting} />
    </div>
  );
}

/** At a tournament's real pyramids, nobody waits for the others' phones. */
function KeepScore({ sitting: { act } }: SittingProps): ReactElement {
  return (
    <>
      <p>One phone is enough. Start when everyone is at the table, or wait for the referees' clock.</p>
      <Button tone="primary" large onClick={() => act({ type: "start" })}>
        Start
      </Button>
    </>
  );
}

function whyWait(table: TableView): string {
  const { seats, seatRange, fixture } = table;
  const waiting = unready(table);
  const names = listed(waiting.map(({ name }) => name));
  if (seats.length > seatRange.max)
    return `This game seats ${seatRange.max}, so ${seats.length - seatRange.max} must stand up.`;
  if (!fixture && waiting.length > 0 && waiting.every(({ present }) => !present))
    return `${names} must come back, or be removed.`;
  if (waiting.length > 0) return `Waiting for ${names} to say ready.`;
  return seats.length < seatRange.min ? "Invite friends, or play against bots now." : "";
}

function Start({ sitting: { table, act } }: SittingProps): ReactElement {
  const { seats, seatRange, fixture } = table;
  const isShort = seats.length < seatRange.min;
  const isBlocked = seats.length > seatRange.max || (unready(table).length > 0 && !fixture);
  return (
    <>
      <p role="status">{whyWait(table)}</p>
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
