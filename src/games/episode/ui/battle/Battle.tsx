import { type ReactElement, type ReactNode, useState } from "react";
import { useReducedMotion } from "../../../../ui/hooks.ts";
import { commanderOf } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { Cue, TapeEnded } from "../Cue.tsx";
import { remoteOrder } from "../cues.ts";
import { ROLL_TIME } from "../Die.tsx";
import { type Aim, Fleet } from "../Fleet.tsx";
import { situation } from "../prompts.ts";
import { TopBar } from "../TopBar.tsx";
import { useHasSettled, useTable } from "../table.ts";
import { causeLine } from "../words.ts";
import styles from "./Battle.module.css";
import { latest, Outcome, rollsOf } from "./Outcome.tsx";
import { Turn } from "./Turn.tsx";

function heading({ phase, round, episode }: View): string {
  if (phase.kind === "over") return "Game over";
  if (phase.kind === "round") return `Round ${round}`;
  if (phase.kind === "cued" && phase.why === "start") return episode > 1 ? `Episode ${episode}` : "All aboard";
  return round > 0 ? `After round ${round}` : "No round yet";
}

/** `film` is the panel for the video file, on a device that may play it. */
export function Battle({ film }: { readonly film: ReactNode }): ReactElement {
  const table = useTable();
  const { view, mySeats, isReplay, nameOf } = table;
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
  const order = isReplay ? undefined : remoteOrder(table);

  return (
    <div className={styles.battle}>
      <TopBar overview={view.round > 0 ? "round" : undefined}>
        <h2>{heading(view)}</h2>
        {round && <p>{isReplay ? situation(round, table) : causeLine(round, view, nameOf)}</p>}
      </TopBar>
      {order && <p className={styles.order}>{order}</p>}
      {(!order || view.reports.length > 0) && <Outcome isRolling={isRolling} />}
      {/* A replay has nobody to prompt, and needs the room for the ships. */}
      <div className={styles.controls} hidden={isReplay} data-seated={mySeats.length > 0 || undefined}>
        {film}
        {round && <Turn key={view.turn} round={round} aim={aim} onClear={() => setAimed(undefined)} />}
        {phase.kind === "cued" && <Cue phase={phase} />}
        {phase.kind === "tapeEnded" && <TapeEnded />}
      </div>
      <div className={styles.ships} data-means={view.turn}>
        <Fleet ships={ships} aim={aim} onAim={isChoosing ? toggle : undefined} />
      </div>
    </div>
  );
}
