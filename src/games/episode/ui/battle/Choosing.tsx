import { X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../../../../ui/Button.tsx";
import type { Move } from "../../rules/actions.ts";
import { drawnFrom } from "../../rules/legal.ts";
import { hitChance, repairChance } from "../../rules/odds.ts";
import { AREAS, FULL_AREA, shipAt, speedOf } from "../../rules/ship.ts";
import type { Aim } from "../Fleet.tsx";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import { AREA_NAMES, amount, percent } from "../words.ts";
import styles from "./Battle.module.css";
import { type Mover, useHelm } from "./mover.ts";
import { OtherMoves } from "./OtherMoves.tsx";
import { Divert } from "./Transfers.tsx";

interface Props extends Mover {
  readonly aim: Aim | undefined;
  onClear(): void;
}

export function Choosing({ aim, onClear, ...mover }: Props): ReactElement {
  const { view, mySeats, nameOf } = useTable();
  const { ship, objection, make } = useHelm(mover);
  const [open, setOpen] = useState<"divert" | "others">();
  const close = (): void => setOpen(undefined);
  const speed = speedOf(ship.pips);

  if (!aim) {
    const whose = mySeats.length > 1 ? `${nameOf(mover.me)}'s turn` : "Your turn";
    const advice =
      speed === 0
        ? "With under 5 pips you cannot attack or repair. Tap one of your areas to divert to it."
        : "Tap a rival's area to attack it, or your own to repair or divert.";
    return (
      <>
        <p>
          <b>{mover.me === mover.seat ? whose : `You move your captive, ${nameOf(mover.seat)}`}.</b> {advice}
        </p>
        <div className={shared.row}>
          <Button onClick={() => make({ kind: "pass" })}>Pass</Button>
          {view.options.cards && <Button onClick={() => make({ kind: "draw" })}>Draw</Button>}
          <Button onClick={() => setOpen("others")}>{ship.cards > 0 ? "Cards and more" : "Other moves"}</Button>
        </div>
        {open === "others" && <OtherMoves {...mover} onClose={close} />}
      </>
    );
  }

  const { area } = aim;
  const isOwn = aim.seat === mover.seat;
  const target = shipAt(view.ships, aim.seat);
  const move: Move = isOwn ? { kind: "repair", area } : { kind: "attack", target: aim.seat, area };
  const chance = isOwn ? repairChance(ship, view.options.repairRoll) : hitChance(ship, target);
  const size = amount(Math.min(speed, isOwn ? FULL_AREA - ship.energy[area] : target.energy[area]));
  const others = AREAS.filter((other) => other !== area);
  const divert: Move = {
    kind: "divert",
    to: area,
    from: drawnFrom(ship.energy, others, FULL_AREA - ship.energy[area]),
  };
  const problems = [objection(move), isOwn && ship.energy[area] < FULL_AREA && objection(divert)].filter(Boolean);
  const isAlly = !isOwn && ship.team !== null && ship.team === target.team;
  return (
    <>
      <p>
        <b>
          {nameOf(aim.seat)}'s {AREA_NAMES[area]}
        </b>
        {isAlly && ", an ally"} <span className={shared.problem}>{problems.join(" ")}</span>
      </p>
      <div className={shared.row}>
        <Button tone="primary" className={styles.choice} disabled={Boolean(objection(move))} onClick={() => make(move)}>
          {isOwn ? "Repair" : "Attack"}
          <small>
            {percent(chance)} to {isOwn ? "gain" : "hit for"} {size}
          </small>
        </Button>
        {isOwn && (
          <Button disabled={Boolean(objection(divert))} onClick={() => setOpen("divert")}>
            Divert here
          </Button>
        )}
        <IconButton label="Choose something else" className={styles.clear} onClick={onClear}>
          <X />
        </IconButton>
      </div>
      {open === "divert" && <Divert {...mover} to={area} onClose={close} />}
    </>
  );
}
