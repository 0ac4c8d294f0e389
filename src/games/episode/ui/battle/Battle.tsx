import { type ReactElement, type ReactNode, useState } from "react";
import { useReducedMotion } from "../../../../ui/hooks.ts";
import { commanderOf } from "../../rules/state.ts";
import { Cue, TapeEnded } from "../Cue.tsx";
import { ROLL_TIME } from "../Die.tsx";
import { type Aim, Fleet } from "../Fleet.tsx";
import { pauseOrder } from "../prompts.ts";
import { TopBar } from "../TopBar.tsx";
import { useHasSettled, useTable } from "../table.ts";
import { causeLine } from "../words.ts";
import styles from "./Battle.module.css";
import { latest, Outcome, rollsOf } from "./Outcome.tsx";
import { Turn } from "./Turn.tsx";

/** `film` is the panel for the video file, on a device that may play it. */
export function Battle({ film }: { readonly film: ReactNode }): ReactElement {
  const table = useTable();
  const { view, mySeats, nameOf } = table;
  const { phase } = view;
  const hasLanded = useHasSettled(view.stirredAt, useReducedMotion() ? 0 : ROLL_TIME);
  const isRolling = !hasLanded && rollsOf(latest(view.reports)[0]).length > 0;
  // The ships wait for the dice, or they would give the roll away.
  const [ships, setShips] = useState(view.ships);
  if (!isRolling && ships !== view.ships) setShips(view.ships);

  const [aimed, setAimed] = useState<Aim & { turn: number }>();
  const round = phase.kind === "round" ? phase : undefined;
  const isChoosing = round?.stage.kind === "choosing" && mySeats.includes(commanderOf(view, round.seat));
  const aim = isChoosing && aimed?.turn === view.turn ? aimed : undefined;
  const toggle = (picked: Aim): void =>
    setAimed(picked.seat === aim?.seat && picked.area === aim.area ? undefined : { ...picked, turn: view.turn });
  const order = pauseOrder(table);

  return (
    <div className={styles.battle}>
      <TopBar overview={view.round > 0 ? "round" : undefined}>
        <h2>{round ? `Round ${view.round}` : view.round > 0 ? `After round ${view.round}` : "All aboard"}</h2>
        {round && <p>{causeLine(round, nameOf)}</p>}
      </TopBar>
      {order && <p className={styles.order}>{order}</p>}
      {(!order || view.reports.length > 0) && <Outcome isRolling={isRolling} />}
      <div className={styles.controls}>
        {film}
        {round && <Turn key={view.turn} round={round} aim={aim} onClear={() => setAimed(undefined)} />}
        {phase.kind === "cued" && <Cue phase={phase} />}
        {phase.kind === "tapeEnded" && <TapeEnded />}
      </div>
      <div className={styles.ships}>
        <Fleet ships={ships} aim={aim} onAim={isChoosing ? toggle : undefined} />
      </div>
    </div>
  );
}
