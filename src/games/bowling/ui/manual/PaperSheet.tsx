import type { ReactElement } from "react";
import type { Scoring } from "../../rules/cube.ts";
import { ballLabel } from "../../rules/score.ts";
import type { Sheet } from "../../sheet/read-sheet.ts";
import styles from "./Manual.module.css";

interface Props {
  readonly scoring: Scoring;
  readonly players: Sheet["players"];
  /** Empty rows make it up to this many. */
  readonly rows?: number;
}

const MOST_ACROSS = 10;

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** A score sheet with a box for every ball. A long game goes on in a second table. */
export function PaperSheet({ scoring, players, rows = 0 }: Props): ReactElement {
  const parts = upTo(Math.ceil(scoring.cubes / MOST_ACROSS));
  return (
    <>
      {parts.map((part) => {
        const cubes = upTo(scoring.cubes).slice(part * MOST_ACROSS, (part + 1) * MOST_ACROSS);
        return (
          <table key={part} className={styles.sheet} data-long={cubes.length > 6 || undefined}>
            <thead>
              <tr>
                <th scope="col">Bowler</th>
                {cubes.map((cube) => (
                  <th key={cube} scope="col">
                    {cube + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {upTo(Math.max(rows, players.length)).map((seat) => (
                <tr key={seat}>
                  <td>{players[seat]?.name}</td>
                  {cubes.map((cube) => {
                    const { balls = [], running } = players[seat]?.cubes[cube] ?? {};
                    return (
                      <td key={cube}>
                        <div className={styles.boxes}>
                          {upTo(scoring.balls + (cube === scoring.cubes - 1 ? 1 : 0)).map((place) => (
                            <span key={place}>{balls[place] && ballLabel(balls[place])}</span>
                          ))}
                        </div>
                        <b>{running}</b>
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </>
  );
}
