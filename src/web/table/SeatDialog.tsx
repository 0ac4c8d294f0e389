import { type ReactElement, useState } from "react";
import { BOT_LEVELS } from "../../kernel/seats.ts";
import { NAME_LIMIT } from "../../kernel/typed-text.ts";
import type { TableAction } from "../../protocol/schemas.ts";
import type { SeatView } from "../../protocol/table-view.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Choice, TextField } from "../../ui/fields.tsx";
import { counted } from "../../ui/words.ts";
import { ColourChoice } from "./ColourChoice.tsx";
import { LEVEL_NAMES, mySeats, type SittingProps, takesBots } from "./sitting.ts";
import styles from "./TablePage.module.css";

const LEVELS = BOT_LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level] }));

interface Question {
  readonly title: string;
  readonly confirm: string;
  readonly words: string;
}

function removal({ name, wins }: SeatView, isLobby: boolean, isOwn: boolean): Question {
  const loss = wins > 0 ? `The seat goes, and with it tonight's ${counted(wins, "win")}.` : "The seat goes.";
  if (isOwn) return { title: "Stand up?", confirm: "Give up my seat", words: `${loss} You can stay and watch.` };
  const words = isLobby
    ? `${loss} They can sit down again unless the table is locked.`
    : "A bot takes the seat, and they cannot take it back.";
  return { title: `Remove ${name}?`, confirm: "Remove them", words };
}

function handover({ name }: SeatView): Question {
  const words = "You stop being the host, and cannot take it back yourself.";
  return { title: `Make ${name} the host?`, confirm: "Hand over", words };
}

export function SeatDialog({
  sitting,
  seat,
  onClose,
}: SittingProps & { seat: SeatView; onClose(): void }): ReactElement {
  const { table, act } = sitting;
  const { you, fixture } = table;
  const seatId = seat.id;
  const [name, setName] = useState(seat.name);
  const [asking, setAsking] = useState<"remove" | "make-host">();
  const isLobby = table.phase === "lobby";
  const isMine = mySeats(table).includes(seat);
  const isOwn = isMine && seat.guestOf === undefined;
  const mayLend = takesBots(sitting) && (!seat.present || (isMine && !isLobby));
  const taken = table.seats.filter((other) => other !== seat && !other.bot).map(({ colour }) => colour);

  const close = (): void => {
    if (name.trim() && name !== seat.name) void act({ type: "restyle", seatId, name });
    onClose();
  };
  const doing = (action: TableAction) => (): void => {
    void act(action);
    onClose();
  };
  const done = (
    <Button tone="primary" onClick={close}>
      Done
    </Button>
  );

  if (asking) {
    const { title, confirm, words } = asking === "remove" ? removal(seat, isLobby, isOwn) : handover(seat);
    return (
      <Confirm title={title} confirm={confirm} onConfirm={() => act({ type: asking, seatId })} onClose={onClose}>
        {words}
      </Confirm>
    );
  }
  // In the lobby a bot is added again in one tap, so it goes in one.
  const isEasilyMended = isLobby && seat.bot && !seat.isLent && seat.wins === 0;
  return (
    <Dialog title={seat.name} onClose={close} actions={done}>
      {isLobby && !fixture && <TextField label="Name" value={name} onChange={setName} maxLength={NAME_LIMIT} />}
      {isLobby && (
        <ColourChoice
          table={table}
          taken={taken}
          value={seat.colour}
          onChange={(colour) => act({ type: "restyle", seatId, colour })}
        />
      )}
      {(seat.bot || mayLend) && (
        <Choice
          label={seat.bot ? "The bot's level" : "Let a bot play this seat"}
          description={
            seat.bot
              ? undefined
              : `${seat.name} can take it back at any time. Once a bot has moved, the game is left out of their profile.`
          }
          choices={LEVELS}
          value={seat.bot}
          onChange={(level) => act({ type: "give-to-bot", seatId, level })}
        />
      )}
      <div className={styles.menu}>
        {you.isHost && isLobby && !fixture && table.seats[0] !== seat && (
          <Button onClick={() => act({ type: "move-up", seatId })}>Move up</Button>
        )}
        {you.isHost && !isMine && !seat.bot && seat.present && seat.guestOf === undefined && !fixture && (
          <Button onClick={() => setAsking("make-host")}>Make host</Button>
        )}
        {you.isHost && !seat.present && (
          <Button onClick={doing({ type: "ask-seat", seatId })}>Play it on this device</Button>
        )}
        {(isLobby ? !fixture : !isMine && (!seat.bot || seat.isLent)) && (
          <Button
            tone="danger"
            onClick={isEasilyMended ? doing({ type: "remove", seatId }) : () => setAsking("remove")}
          >
            {isOwn ? "Stand up" : "Remove"}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
