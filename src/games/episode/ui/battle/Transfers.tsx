import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Select } from "../../../../ui/fields.tsx";
import { numberText } from "../../../../ui/words.ts";
import { drawnFrom, fullestDivert, whyNotGift } from "../../rules/legal.ts";
import { type Amounts, AREAS, type Area, type Energy, FULL_AREA, shipAt, spareIn, sumOf } from "../../rules/ship.ts";
import { AmountFields } from "../Amounts.tsx";
import { explain } from "../explain.ts";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import { AREA_NAMES, capital } from "../words.ts";
import { type Mover, useMoves } from "./mover.ts";

interface SourceProps {
  readonly energy: Energy;
  readonly areas: readonly Area[];
  /** How much the receiving area has room for. */
  readonly room: number;
  readonly value: Amounts;
  onChange(value: Amounts): void;
}

function Sources({ energy, areas, room, value, onChange }: SourceProps): ReactElement {
  return (
    <AmountFields
      areas={areas.filter((area) => spareIn(energy, area) > 0)}
      value={value}
      step={0.5}
      label={(area) => `${capital(AREA_NAMES[area])} (${numberText(energy[area] - (value[area] ?? 0))} left)`}
      most={(area) => Math.max(0, Math.min(spareIn(energy, area), room - sumOf(value) + (value[area] ?? 0)))}
      onChange={onChange}
    />
  );
}

export function Divert({ to, onClose, ...mover }: Mover & { readonly to: Area; onClose(): void }): ReactElement {
  const { ship, make } = useMoves(mover);
  const others = AREAS.filter((area) => area !== to);
  const room = FULL_AREA - ship.energy[to];
  const [from, setFrom] = useState<Amounts>({});
  const actions = (
    <>
      <Button onClick={() => setFrom(fullestDivert(ship, to).from)}>All that fits</Button>
      <Button tone="primary" disabled={sumOf(from) === 0} onClick={() => make({ kind: "divert", to, from })}>
        Divert {numberText(sumOf(from))}
      </Button>
    </>
  );
  return (
    <Dialog title={`Divert to the ${AREA_NAMES[to]}`} onClose={onClose} actions={actions}>
      <p>
        It goes from {numberText(ship.energy[to])} to <b>{numberText(ship.energy[to] + sumOf(from))}</b>, with no roll.
        Each area that you draw on keeps at least 1.
      </p>
      <Sources energy={ship.energy} areas={others} room={room} value={from} onChange={setFrom} />
    </Dialog>
  );
}

/** A captor's answer to a surrender. */
export function Offer({ me, captive }: { readonly me: number; readonly captive: number }): ReactElement {
  const { view, seats, nameOf, act } = useTable();
  const [own, theirs] = [shipAt(view.ships, me), shipAt(view.ships, captive)];
  const [isOpen, setOpen] = useState(false);
  const [to, setTo] = useState<Area>("P");
  const [from, setFrom] = useState(() => drawnFrom(own.energy, AREAS, 1));
  const refusal = whyNotGift(own, theirs, { to, from });
  const accept = (
    <Button
      tone="primary"
      disabled={refusal !== undefined}
      onClick={() => act(me, { type: "answer", turn: view.turn, gift: { to, from } })}
    >
      Hand over {numberText(sumOf(from))}
    </Button>
  );
  return (
    <>
      <p className={shared.hint}>Hand over at least 1 energy, and you choose their moves until they rebel.</p>
      <div className={shared.row}>
        <Button tone="primary" onClick={() => setOpen(true)}>
          Accept
        </Button>
        <Button onClick={() => act(me, { type: "answer", turn: view.turn })}>Refuse</Button>
      </div>
      {isOpen && (
        <Dialog title={`Take ${nameOf(captive)} captive`} onClose={() => setOpen(false)} actions={accept}>
          <Sources
            energy={own.energy}
            areas={AREAS}
            room={FULL_AREA - theirs.energy[to]}
            value={from}
            onChange={setFrom}
          />
          <Select<Area>
            label="Into their"
            value={to}
            choices={AREAS.map((value) => ({ value, label: capital(AREA_NAMES[value]) }))}
            onChange={setTo}
          />
          {refusal && <p className={shared.problem}>{explain(refusal, seats)}</p>}
        </Dialog>
      )}
    </>
  );
}
