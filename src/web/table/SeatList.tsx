import { Bot, Check, Crown, Ellipsis, Trophy, WifiOff } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { SeatView } from "../../protocol/table-view.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ColourMark } from "../../ui/ColourMark.tsx";
import { counted } from "../../ui/words.ts";
import { SeatDialog } from "./SeatDialog.tsx";
import styles from "./SeatList.module.css";
import { claimable, LEVEL_NAMES, mySeats, type SittingProps, sharesOnePhone } from "./sitting.ts";

export function SeatList({ sitting }: SittingProps): ReactElement {
  const { table, act } = sitting;
  const [editedId, setEditedId] = useState<number>();
  const edited = table.seats.find(({ id }) => id === editedId);
  const mine = mySeats(table);
  const isLobby = table.phase === "lobby";
  // During a game, someone with no seat is asked under the table's bar.
  const offered = isLobby || mine.length > 0 ? claimable(sitting) : [];
  return (
    <>
      <ul className={styles.seats} aria-label="Seats">
        {table.seats.map((seat) => (
          <li key={seat.id} className={styles.seat}>
            <ColourMark colour={seat.colour} size="min(2rem, 10vw)" />
            <div className={styles.who}>
              <b>{seat.name}</b>
              <Tags sitting={sitting} seat={seat} />
            </div>
            {offered.includes(seat) && (
              <Button onClick={() => act({ type: "ask-seat", seatId: seat.id })}>
                {mine.length > 0 ? "Play it here" : "That's me"}
              </Button>
            )}
            {(table.you.isHost || mine.includes(seat)) && (
              <IconButton label={`Change ${seat.name}'s seat`} onClick={() => setEditedId(seat.id)}>
                <Ellipsis />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {table.watchers > 0 && !isLobby && <p className={styles.tags}>{table.watchers} watching</p>}
      {edited && <SeatDialog sitting={sitting} seat={edited} onClose={() => setEditedId(undefined)} />}
    </>
  );
}

function Tags({ sitting, seat }: SittingProps & { readonly seat: SeatView }): ReactElement {
  const { table } = sitting;
  const isMine = mySeats(table).includes(seat);
  const isGuest = seat.guestOf !== undefined;
  return (
    <span className={styles.tags}>
      {isMine && <span>{isGuest ? "On this device" : "You"} </span>}
      {!isMine && isGuest && <span>Shares a device </span>}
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
      {!seat.present && !sharesOnePhone(sitting) && (
        <span className={styles.away}>
          <WifiOff aria-hidden /> Away{" "}
        </span>
      )}
      {table.phase === "lobby" && seat.ready && !seat.bot && (
        <span className={styles.ready}>
          <Check aria-hidden /> Ready{" "}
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
