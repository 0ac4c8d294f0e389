import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Confirm, Dialog } from "../../../../ui/Dialog.tsx";
import { listed, numberText } from "../../../../ui/words.ts";
import { REBEL_ENERGY, REBEL_PIPS } from "../../rules/legal.ts";
import { blastChance } from "../../rules/odds.ts";
import { shipAt, speedOf } from "../../rules/ship.ts";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import { percent } from "../words.ts";
import { CardChoice } from "./CardChoice.tsx";
import { type Mover, useMoves } from "./mover.ts";

export function OtherMoves({ onClose, ...mover }: Mover & { onClose(): void }): ReactElement {
  const { view, nameOf } = useTable();
  const { ship, others, objection, make } = useMoves(mover);
  const [isArmed, setArmed] = useState(false);
  const captors = others.filter((to) => !objection({ kind: "surrender", to }));
  const blastProblem = objection({ kind: "selfDestruct" });
  const odds = listed(others.map((seat) => `${nameOf(seat)} ${percent(blastChance(ship, shipAt(view.ships, seat)))}`));
  const speed = speedOf(ship.pips);
  const blast =
    speed === 0
      ? "Your ship is lost, and with no speed its blast harms nobody."
      : `Your ship is lost, and its blast may take ${numberText(speed)} from every other engineering room: ${odds}.`;

  if (isArmed) {
    return (
      <Confirm
        title="Self-destruct?"
        confirm="Blow it up"
        onConfirm={() => make({ kind: "selfDestruct" })}
        onClose={onClose}
      >
        {blast}
      </Confirm>
    );
  }
  return (
    <Dialog title="Other moves" onClose={onClose}>
      {[...Array(ship.cards).keys()].map((held) => (
        <CardChoice key={held} {...mover} which={held} />
      ))}
      {ship.power !== null && <CardChoice {...mover} which="power" />}
      {view.options.takeovers && (
        <p>
          <b>Surrender.</b>{" "}
          {captors.length > 0
            ? `Your captor gives you energy and chooses your moves, until you rebel with ${REBEL_ENERGY} energy or ${REBEL_PIPS} more pips.`
            : objection({ kind: "surrender", to: others[0] ?? 0 })}
        </p>
      )}
      {captors.length > 0 && (
        <div className={shared.row}>
          {captors.map((to) => (
            <Button key={to} onClick={() => make({ kind: "surrender", to })}>
              Surrender to {nameOf(to)}
            </Button>
          ))}
        </div>
      )}
      <p>
        <b>Go out with a bang.</b> {blastProblem ?? blast}
      </p>
      <Button tone="danger" disabled={blastProblem !== undefined} onClick={() => setArmed(true)}>
        Self-destruct
      </Button>
    </Dialog>
  );
}
