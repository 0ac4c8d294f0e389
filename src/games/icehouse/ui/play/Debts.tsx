import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { theKind } from "../../position/explain.ts";
import { playTime } from "../../rules/clock.ts";
import { kindsOf } from "../../rules/pieces.ts";
import { creditors } from "../../rules/standing.ts";
import { type Debt, padOf, playerOf, STASH_LIMIT } from "../../rules/state.ts";
import styles from "./Dialogs.module.css";
import { Kinds } from "./Kinds.tsx";
import { nameOf, type Sitting } from "./sitting.ts";
import { useTimed } from "./useTimed.ts";

const WRONG_CALL = `Nobody had both under ${STASH_LIMIT} pieces on their pad and no un-iced defender.`;
const CRASH = "You hit another piece, so this one goes to an opponent.";

/** Asks about the first of this device's seats that owes a piece. */
export function Debts({ table }: Pick<Sitting, "table">): ReactNode {
  for (const seat of table.view.outcome ? [] : table.mySeats) {
    const { debt } = playerOf(table.view, seat);
    if (debt) return <DebtDialog key={seat} table={table} seat={seat} debt={debt} />;
  }
  return null;
}

function DebtDialog({ table, seat, debt }: Sitting & { readonly debt: Debt }): ReactElement {
  const { view, seats, mySeats } = table;
  const owed = padOf(view, debt.pad).pieces.filter(({ id }) => debt.piece === null || debt.piece === id);
  const [picked, setPicked] = useState<string>();
  const piece = owed.find(({ id }) => id === picked) ?? owed.toSorted((a, b) => a.size - b.size)[0];
  const seconds = useTimed(() => Math.max(0, Math.ceil((debt.dueAt - playTime(view.clock, table.now())) / 1000)));
  const takers = creditors(view, seat);
  const title = debt.piece === null ? "A wrong call costs a piece" : "Crash!";
  return (
    <Dialog title={mySeats.length > 1 ? `${nameOf(seats, seat)}: ${title}` : title}>
      <p>{debt.piece === null ? WRONG_CALL : CRASH}</p>
      {debt.piece === null && kindsOf(owed).length > 1 && (
        <Kinds label="Which piece?" pieces={owed} chosen={piece} onPick={({ id }) => setPicked(id)} />
      )}
      <fieldset className={styles.group}>
        <legend>Who gets {piece && theKind(piece)}?</legend>
        {takers.map((to) => (
          <Button key={to} onClick={() => piece && table.act(seat, { type: "give", piece: piece.id, to })}>
            <ColourMark colour={padOf(view, to).colour} />
            {nameOf(seats, to)}
          </Button>
        ))}
      </fieldset>
      <p className={styles.aside}>
        In {seconds} s, {debt.piece === null ? "your smallest piece" : "it"} goes to {nameOf(seats, takers[0] ?? 0)}.
      </p>
    </Dialog>
  );
}
