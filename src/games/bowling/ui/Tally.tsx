import type { ReactElement } from "react";
import type { Seat } from "../../../kernel/seats.ts";
import { ColourMark } from "../../../ui/ColourMark.tsx";
import { counted, listed } from "../../../ui/words.ts";
import { figuresOf } from "../rules/result.ts";
import type { Line } from "../rules/score.ts";
import type { View } from "../rules/view.ts";
import styles from "./Screen.module.css";
import { nameOf } from "./words.ts";

/** How each bowler's game went, in whatever room a finished sheet leaves. */
export function Tally({ seats, view }: { readonly seats: readonly Seat[]; readonly view: View }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <ul className={styles.tally} aria-label="How it went" tabIndex={0}>
      {[...view.lines.entries()].map(([seat, line]) => (
        <li key={seat}>
          <b>
            <ColourMark colour={seats[seat]?.colour ?? "white"} /> <bdi>{nameOf(seats, seat)}</bdi>
          </b>
          <p>{view.knocks[seat]?.flat().length ? describeLine(line) : "Bowled no ball."}</p>
        </li>
      ))}
    </ul>
  );
}

function describeLine(line: Line): string {
  const { strikes, spares, saves, fouls } = figuresOf(line);
  const counts = Object.entries({ strike: strikes, spare: spares, save: saves, foul: fouls });
  const deeds = counts.filter(([, count]) => count > 0).map(([word, count]) => counted(count, word));
  const best = Math.max(...line.cubes.map(({ score }) => score ?? 0));
  if (best === 0) return "Scored no pips.";
  // The sheet shows the marks of bonus balls too, so they must be accounted for.
  const extra = line.cubes.flatMap(({ balls }) => balls).filter(({ mark, isBonus }) => mark && isBonus).length;
  const bonus = extra > 0 ? ` Bonus balls cleared ${counted(extra, "more rack")}.` : "";
  return `${deeds.length > 0 ? listed(deeds) : "No rack cleared"}.${bonus} Best cube: ${best}.`;
}
