import { type ReactElement, useState } from "react";
import { refuse } from "../../kernel/refusal.ts";
import type { Colour } from "../../kernel/seats.ts";
import { NAME_LIMIT, nameKey } from "../../kernel/typed-text.ts";
import { wordsFor } from "../../protocol/words.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useMe } from "../../ui/me.ts";
import { ColourChoice } from "./ColourChoice.tsx";
import styles from "./Lobby.module.css";
import { claimable, mySeats, type SittingProps } from "./sitting.ts";

interface Props extends SittingProps {
  /** Another player on this device, who is not the profile's owner. */
  readonly isGuest?: boolean;
  onSat?(): void;
}

export function SitForm({ sitting, isGuest = false, onSat }: Props): ReactElement {
  const { table, connection } = sitting;
  const [me, setMe] = useMe();
  const [typed, setTyped] = useState<string>();
  const [picked, setPicked] = useState<Colour>();
  const [problem, setProblem] = useState<string>();

  const usual = isGuest ? undefined : me;
  const name = typed ?? usual?.name ?? "";
  const taken = table.seats.map(({ colour }) => colour);
  const free = table.colours.filter((colour) => !taken.includes(colour));
  const colour = free.find((candidate) => candidate === (picked ?? usual?.colour)) ?? free[0];
  // Typing the name on an empty seat most likely means that its player is back, on another device.
  const ownSeat = isGuest ? undefined : claimable(sitting).find((seat) => nameKey(seat.name) === nameKey(name));

  const sit = async (): Promise<void> => {
    if (!name.trim()) return setProblem("Type a name first.");
    if (ownSeat) return void sitting.act({ type: "ask-seat", seatId: ownSeat.id });
    // The table would take this for a double tap, and add nobody.
    const isTwin = isGuest && mySeats(table).some((seat) => nameKey(seat.name) === nameKey(name));
    if (isTwin) return setProblem(wordsFor(refuse("name-taken", { name })));
    const refusal = await connection.act({ type: "sit", name, colour });
    if (refusal) return setProblem(wordsFor(refusal));
    if (!isGuest) setMe({ name: name.trim(), colour });
    onSat?.();
  };
  const type = (text: string): void => {
    setTyped(text);
    setProblem(undefined);
  };

  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        void sit();
      }}
    >
      <TextField
        label={isGuest ? "Their name" : "Your name"}
        value={name}
        onChange={type}
        maxLength={NAME_LIMIT}
        error={problem}
        autoFocus
      />
      <ColourChoice table={table} taken={taken} value={colour} onChange={setPicked} />
      <Button type="submit" tone="primary" large>
        {ownSeat ? "Ask for my seat back" : "Sit down"}
      </Button>
    </form>
  );
}
