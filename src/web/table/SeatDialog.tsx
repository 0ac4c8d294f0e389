import { type ReactElement, useState } from "react";
import { BOT_LEVELS } from "../../kernel/seats.ts";
import { NAME_LIMIT } from "../../kernel/typed-text.ts";
import type { TableAction } from "../../protocol/schemas.ts";
import type { SeatView } from "../../protocol/table-view.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice, TextField } from "../../ui/fields.tsx";
import { ColourChoice } from "./ColourChoice.tsx";
import { LEVEL_NAMES, mySeats, type SittingProps, takesBots } from "./sitting.ts";
import styles from "./TablePage.module.css";

const LEVELS = BOT_LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level] }));

export function SeatDialog({
  sitting,
  seat,
  onClose,
}: SittingProps & { seat: SeatView; onClose(): void }): ReactElement {
  const { table, act } = sitting;
  const { you, fixture } = table;
  const seatId = seat.id;
  const [name, setName] = useState(seat.name);
  const isLobby = table.phase === "lobby";
  const isMine = mySeats(table).includes(seat);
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
          description={seat.bot ? undefined : `${seat.name} can take it back at any time.`}
          choices={LEVELS}
          value={seat.bot}
          onChange={(level) => act({ type: "give-to-bot", seatId, level })}
        />
      )}
      <div className={styles.menu}>
        {you.isHost && isLobby && !fixture && table.seats[0] !== seat && (
          <Button onClick={() => act({ type: "move-up", seatId })}>Move up</Button>
        )}
        {you.isHost && !isMine && !seat.bot && seat.present && !fixture && (
          <Button onClick={doing({ type: "make-host", seatId })}>Make host</Button>
        )}
        {you.isHost && !seat.present && (
          <Button onClick={doing({ type: "ask-seat", seatId })}>Play it on this device</Button>
        )}
        {(isLobby ? !fixture : !isMine && (!seat.bot || seat.isLent)) && (
          <Button tone="danger" onClick={doing({ type: "remove", seatId })}>
            {isMine ? "Stand up" : "Remove"}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
