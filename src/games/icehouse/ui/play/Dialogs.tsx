import { Radiation } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { counted, listed } from "../../../../ui/words.ts";
import { kindName, theKind } from "../../position/explain.ts";
import { playTime } from "../../rules/clock.ts";
import { kindsOf, type Pyramid } from "../../rules/pieces.ts";
import { creditors, freePieces, hoards } from "../../rules/standing.ts";
import { type Debt, padOf, playerOf } from "../../rules/state.ts";
import { PyramidIcon } from "../draw/Pyramid.tsx";
import styles from "./Dialogs.module.css";
import overlays from "./Overlays.module.css";
import { nameOf, type Sitting, useTimed } from "./sitting.ts";

interface KindsProps {
  readonly label: string;
  readonly pieces: readonly Pyramid[];
  readonly chosen?: Pyramid | undefined;
  onPick(piece: Pyramid): void;
}

/** A button for each kind among some pyramids. */
export function Kinds({ label, pieces, chosen, onPick }: KindsProps): ReactElement {
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      {kindsOf(pieces).map((piece) => (
        <Button
          key={piece.id}
          className={styles.kind}
          aria-pressed={chosen && chosen.id === piece.id}
          onClick={() => onPick(piece)}
        >
          <PyramidIcon colour={piece.colour} size={piece.size} />
          {kindName(piece)}
        </Button>
      ))}
    </fieldset>
  );
}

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
      {debt.piece === null && (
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

export function KidnapDialog({ table, seat, onClose }: Sitting & { onClose(): void }): ReactElement {
  const { view, seats } = table;
  const held = padOf(view, seat).pieces.length;
  const seize = ({ id }: Pyramid): void => {
    void table.act(seat, { type: "kidnap", piece: id });
    onClose();
  };
  return (
    <Dialog title="Kidnap a piece" onClose={onClose}>
      <p>
        You hold {counted(held, "piece")}, so you may seize from a pad of {3 * held} or more.
      </p>
      {hoards(view, seat).map((pad) => (
        <Kinds
          key={pad}
          label={`${nameOf(seats, pad)} holds ${padOf(view, pad).pieces.length}`}
          pieces={freePieces(view, pad)}
          onPick={seize}
        />
      ))}
    </Dialog>
  );
}

export function BombDialog({
  seconds,
  onPress,
  onClose,
}: {
  seconds: number;
  onPress(): void;
  onClose(): void;
}): ReactElement {
  const press = (): void => {
    onPress();
    onClose();
  };
  return (
    <Dialog title="The button" onClose={onClose}>
      <p>The game will end {seconds} seconds later, and nothing can stop it. Unplayed pieces score nothing.</p>
      <div className={styles.hazard}>
        <button type="button" className={styles.bomb} onClick={press}>
          <Radiation aria-hidden />
          Press it
        </button>
      </div>
    </Dialog>
  );
}

/** Somebody would like to stop. It does not cover the table, since play goes on. */
export function Offer({ table }: Pick<Sitting, "table">): ReactNode {
  const { view, seats, mySeats } = table;
  const { offer } = view;
  const [first] = mySeats;
  if (!offer || view.outcome || first === undefined) return null;
  const isAgreed = mySeats.every((seat) => offer.seats.includes(seat));
  return (
    <section className={overlays.card} data-top="" aria-label="An offer to end the game">
      <p role="status">
        {isAgreed
          ? "Waiting for the others to agree."
          : `${listed(offer.seats.map((seat) => nameOf(seats, seat)))} would end the game now.`}
      </p>
      {!isAgreed && <Button onClick={() => agreeToEnd(table)}>Agree</Button>}
      <Button onClick={() => table.act(first, { type: "agree", agreed: false })}>Play on</Button>
    </section>
  );
}

export function agreeToEnd({ mySeats, act }: Sitting["table"]): void {
  for (const seat of mySeats) void act(seat, { type: "agree", agreed: true }, { quiet: true });
}
