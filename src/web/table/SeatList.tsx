import { Bot, Check, Crown, Ellipsis, Trophy, WifiOff } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { SeatView } from "../../protocol/table-view.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ColourMark } from "../../ui/ColourMark.tsx";
import { counted } from "../../ui/words.ts";
import { SeatDialog } from "./SeatDialog.tsx";
import styles from "./SeatList.module.css";
import { LEVEL_NAMES, mySeats, type SittingProps, sharesOnePhone } from "./sitting.ts";

export function SeatList({ sitting }: SittingProps): ReactElement {
  const { table, isTv, act } = sitting;
  const [editedId, setEditedId] = useState<number>();
  const edited = table.seats.find(({ id }) => id === editedId);
  const mine = mySeats(table);
  const needsDevice = !sharesOnePhone(sitting);
  // Someone with a new phone, or a new address for the server, is a stranger until the host says otherwise.
  const mayClaim = (seat: SeatView): boolean =>
    !isTv && mine.length === 0 && (!seat.present || (seat.isLent && !!seat.bot));
  return (
    <>
      <ul className={styles.seats} aria-label="Seats">
        {table.seats.map((seat) => (
          <li key={seat.id} className={styles.seat}>
            <ColourMark colour={seat.colour} size="min(2rem, 10vw)" />
            <div className={styles.who}>
              <b>{seat.name}</b>
              <Tags seat={seat} isMine={mine.includes(seat)} needsDevice={needsDevice} />
            </div>
            {table.phase === "lobby" && seat.ready && !seat.bot && (
              <span className={styles.ready}>
                <Check aria-hidden /> Ready
              </span>
            )}
            {mayClaim(seat) && !table.you.lent.includes(seat.id) && (
              <Button onClick={() => act({ type: "ask-seat", seatId: seat.id })}>That's me</Button>
            )}
            {(table.you.isHost || mine.includes(seat)) && (
              <IconButton label={`Change ${seat.name}'s seat`} onClick={() => setEditedId(seat.id)}>
                <Ellipsis />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {table.watchers > 0 && table.phase !== "lobby" && <p className={styles.tags}>{table.watchers} watching</p>}
      {edited && <SeatDialog sitting={sitting} seat={edited} onClose={() => setEditedId(undefined)} />}
    </>
  );
}

function Tags({ seat, isMine, needsDevice }: { seat: SeatView; isMine: boolean; needsDevice: boolean }): ReactElement {
  return (
    <span className={styles.tags}>
      {isMine && <span>You </span>}
      {seat.isHost && (
        <span>
          <Crown aria-hidden /> Host{" "}
        </span>
      )}
      {seat.bot && (
        <span>
          <Bot aria-hidden /> {LEVEL_NAMES[seat.bot]} bot{seat.isLent && ", standing in"}{" "}
        </span>
      )}
      {!seat.present && needsDevice && (
        <span className={styles.away}>
          <WifiOff aria-hidden /> Away{" "}
        </span>
      )}
      {seat.wins > 0 && (
        <span className={styles.wins}>
          <Trophy aria-hidden /> {counted(seat.wins, "win")}
        </span>
      )}
    </span>
  );
}
