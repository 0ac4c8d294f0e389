import { Flag } from "lucide-react";
import type { ReactElement } from "react";
import { isBlank, runningScores } from "../../rules/standing.ts";
import type { Table } from "../play/sitting.ts";
import styles from "./Referee.module.css";
import type { SheetProps } from "./sheet-props.ts";

/** The game is over, and its score card would contradict the result that stands beside it. */
export function isSetAside({ view, result }: Table): boolean {
  if (!result) return false;
  if (result.isVoid) return isBlank(view);
  return runningScores(view).some((score, pad) => score !== (result.scores[pad] ?? score));
}

export function SetAside({ table: { view } }: SheetProps): ReactElement {
  return (
    <div className={styles.aside}>
      <Flag aria-hidden />
      <p>
        {isBlank(view)
          ? "Nothing was entered on this table's score card."
          : "The referee's result replaces the score card."}
      </p>
    </div>
  );
}
