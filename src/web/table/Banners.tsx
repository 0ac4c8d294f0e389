import { TriangleAlert, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { counted } from "../../ui/words.ts";
import { BackToTournament } from "./BackToTournament.tsx";
import { hostName, type SittingProps } from "./sitting.ts";
import styles from "./TablePage.module.css";

/** What needs saying whatever the game: a lost link, a seat to take back, a request for the host. */
export function Banners({ sitting, isUnsaved }: SittingProps & { readonly isUnsaved: boolean }): ReactElement {
  const { table, pending, isConnected, act } = sitting;
  const { you, seats } = table;
  const nameOf = (seatId: number | undefined): string | undefined => seats.find(({ id }) => id === seatId)?.name;
  return (
    <div role="status">
      {!isConnected && (
        <p className={styles.trouble}>
          <WifiOff aria-hidden />
          Cut off. Reconnecting…
          {pending.length > 0 && ` ${counted(pending.length, "tap")} waiting.`}
        </p>
      )}
      {isConnected && isUnsaved && (
        <p className={styles.trouble}>
          <TriangleAlert aria-hidden />
          The server could not save your move. Trying again…
        </p>
      )}
      {table.isCalledOff && (
        <div className={styles.banner}>
          The tournament has closed this table.
          {table.phase === "lobby" && <BackToTournament table={table} />}
        </div>
      )}
      {you.isAsking && <p className={styles.banner}>Waiting for {hostName(table)} to agree…</p>}
      {you.lent.map((seatId) => (
        <div key={seatId} className={styles.banner}>
          {seats.find(({ id }) => id === seatId)?.bot ? "A bot" : "Another device"} is playing for {nameOf(seatId)}.
          <Button tone="primary" onClick={() => act({ type: "take-back", seatId })}>
            Take my seat back
          </Button>
        </div>
      ))}
      {you.requests.map(({ id, seatId }) => (
        <div key={id} className={styles.banner}>
          {seatId === undefined ? "A TV asks to be paired." : `A new device asks for ${nameOf(seatId)}'s seat.`}
          <Button tone="primary" onClick={() => act({ type: "answer", request: id, grant: true })}>
            Allow
          </Button>
          <Button onClick={() => act({ type: "answer", request: id, grant: false })}>Refuse</Button>
        </div>
      ))}
    </div>
  );
}
