import type { ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { listed } from "../../../../ui/words.ts";
import type { Round } from "../../rules/state.ts";
import { awaited } from "../../rules/turns.ts";
import { Lapse } from "../Challenge.tsx";
import { DiePicker } from "../Die.tsx";
import type { Aim } from "../Fleet.tsx";
import shared from "../Screen.module.css";
import { type Table, useTable } from "../table.ts";
import { AREA_NAMES } from "../words.ts";
import { CardChoice } from "./CardChoice.tsx";
import { Choosing } from "./Choosing.tsx";
import { Offer } from "./Transfers.tsx";

function situation({ stage, seat }: Round, { view, nameOf }: Table): string {
  const who = nameOf(seat);
  const captor = view.ships[seat]?.captivity?.captor;
  switch (stage.kind) {
    case "choosing":
      return captor === undefined ? `${who}'s turn` : `${nameOf(captor)} is moving ${who}'s ship`;
    case "drawn":
      return `${who} has drawn a card`;
    case "offered":
      return `${who} offers to surrender to ${nameOf(stage.to)}`;
    case "restless":
      return `${who} is strong enough to rebel`;
    case "rolling": {
      const { move } = stage;
      if (move.kind === "selfDestruct") return `${who} self-destructs`;
      const area = AREA_NAMES[move.area];
      return move.kind === "attack" ? `${who} attacks ${nameOf(move.target)}'s ${area}` : `${who} repairs the ${area}`;
    }
  }
}

interface Props {
  readonly round: Round;
  readonly aim: Aim | undefined;
  onClear(): void;
}

/** What the turn is waiting for, with the controls if it is waiting for this device. */
export function Turn({ round, aim, onClear }: Props): ReactElement {
  const table = useTable();
  const { view, mySeats, nameOf, act } = table;
  const { stage, seat } = round;
  const { turn } = view;
  const me = awaited(view).find((waited) => mySeats.includes(waited));
  const headline = (
    <p>
      <b>{situation(round, table)}</b> {"lapsesAt" in stage && <Lapse at={stage.lapsesAt} />}
    </p>
  );

  if (me === undefined) {
    const next = round.waiting.filter((waiting) => view.ships[waiting]?.standing !== "destroyed").map(nameOf);
    const rollers = listed(awaited(view).map(nameOf));
    const order = next.length > 0 ? `Then ${listed(next)}.` : "It is the last of the round.";
    return (
      <section className={shared.panel} aria-label="The turn">
        {headline}
        <p className={shared.hint}>{stage.kind === "rolling" ? `Waiting for ${rollers} to roll.` : order}</p>
      </section>
    );
  }
  return (
    <section className={shared.panel} data-urgent aria-label="Your turn">
      {stage.kind === "choosing" ? <Choosing me={me} seat={seat} aim={aim} onClear={onClear} /> : headline}
      {stage.kind === "drawn" && <CardChoice me={me} seat={seat} isJustDrawn />}
      {stage.kind === "offered" && <Offer me={me} captive={seat} />}
      {stage.kind === "rolling" && (
        <DiePicker
          label={`${nameOf(me)}, roll a die${me === seat ? "" : " to defend"} and tap it in.`}
          onPick={(face) => act(me, { type: "die", turn, face })}
        />
      )}
      {stage.kind === "restless" && (
        <div className={shared.row}>
          <Button tone="primary" onClick={() => act(me, { type: "rebel", turn, rebels: true })}>
            Rebel, and move for yourself
          </Button>
          <Button onClick={() => act(me, { type: "rebel", turn, rebels: false })}>Obey</Button>
        </div>
      )}
    </section>
  );
}
