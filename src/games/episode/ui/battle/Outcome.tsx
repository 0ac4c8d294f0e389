import type { ReactElement, ReactNode } from "react";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import type { Report, Throw } from "../../rules/reports.ts";
import type { View } from "../../rules/view.ts";
import { Die } from "../Die.tsx";
import { useTable } from "../table.ts";
import { cardText, goalLine, reportLine } from "../words.ts";
import styles from "./Battle.module.css";

interface Roll {
  readonly seat: number;
  readonly face: number;
  /** Multiplies the die, in an attack or a defence. */
  readonly skill?: number;
}

export function rollsOf(report: Report | undefined): Roll[] {
  const rolled = (seat: number, thrown: Throw | null): Roll[] => (thrown ? [{ seat, ...thrown }] : []);
  switch (report?.type) {
    case "attacked":
      return [...rolled(report.seat, report.attack), ...rolled(report.blow.target, report.blow.defence)];
    case "selfDestructed":
      return [
        ...rolled(report.seat, report.attack),
        ...report.blows.flatMap((blow) => rolled(blow.target, blow.defence)),
      ];
    case "repaired":
      return [{ seat: report.seat, face: report.roll.face }];
    case "ruled":
      return report.face === null ? [] : [{ seat: report.by, face: report.face }];
    default:
      return [];
  }
}

/** The last move, with the wrecks and freed captives that came of it. */
export function latest(reports: readonly Report[]): readonly Report[] {
  const isSequel = (report: Report): boolean =>
    report.type === "destroyed" || (report.type === "freed" && !report.rebelled);
  const move = reports.findLastIndex((report) => !isSequel(report));
  return reports.slice(Math.max(0, move));
}

/** Once an episode is behind the players, its last roll is still news, but a pass is not. */
function isPastItsEpisode(phase: View["phase"]): boolean {
  return phase.kind === "over" || (phase.kind === "cued" && phase.why === "start");
}

export function Outcome({ isRolling }: { readonly isRolling: boolean }): ReactNode {
  const { view, nameOf, colourOf } = useTable();
  const reports = latest(view.reports);
  const [move] = reports;
  if (!move && view.phase.kind !== "round") return null;
  if (move?.type === "passed" && isPastItsEpisode(view.phase)) return null;
  // The goal also keeps the place of the dice, so that the ships do not slide under a finger.
  if (!move) {
    return (
      <div className={styles.outcome}>
        <p className={styles.goal}>{goalLine(view.options)}</p>
      </div>
    );
  }
  const card = move.type === "cardPlayed" ? view.options.deck[move.card] : undefined;
  const rolls = rollsOf(move);
  const die = ({ seat, face, skill }: Roll): ReactElement => (
    <span key={seat} title={nameOf(seat)}>
      <Die face={face} colour={colourOf(seat)} rolls />
      <ColourMark colour={colourOf(seat)} size="0.9em" />
      <small>
        {skill !== undefined && `×${skill}`}
        {skill !== undefined && !isRolling && ` = ${face * skill}`}
      </small>
    </span>
  );
  return (
    <section key={view.stirredAt} className={styles.outcome} aria-label="The last move">
      {rolls.length > 0 && <div className={styles.dice}>{rolls.map(die)}</div>}
      <p data-hidden={isRolling || undefined}>
        {reports.map((report) => reportLine(report, view, nameOf)).join(" ")} {card && <q>{cardText(card)}</q>}
      </p>
    </section>
  );
}
