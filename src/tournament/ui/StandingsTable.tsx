import type { ReactElement } from "react";
import { classes } from "../../ui/classes.ts";
import { isLastPhase, phaseNow } from "../rules/board.ts";
import { isRated } from "../rules/contests.ts";
import { roundedRating, winsText } from "../rules/rating.ts";
import { cutOf, placesOf, type Standing, standingsOf } from "../rules/standings.ts";
import type { Board } from "../rules/state.ts";
import { Chip } from "./Chip.tsx";
import { type Column, ColumnHeads } from "./ColumnHeads.tsx";
import { Tag } from "./parts.tsx";
import { longMark } from "./phrases.ts";
import styles from "./StandingsTable.module.css";

interface Figure extends Column {
  of(row: Standing): string | number;
}

const TOTAL: Figure = { heading: "Total", className: styles.figure, of: ({ total }) => total };
const WINS: Figure = { heading: "Wins", className: styles.figure, of: ({ wins }) => winsText(wins) };
const RATING: Figure = { heading: "Rating", of: ({ rating }) => roundedRating(rating) };

/** The last is the one that ranks. */
function figuresOf(board: Board, phase: number): Figure[] {
  const ranking = (figure: Figure): Figure => ({ ...figure, className: styles.merit });
  if (board.format.phases[phase]?.kind === "open") return [ranking(WINS)];
  return isRated(board.game) ? [TOTAL, WINS, ranking(RATING)] : [ranking(TOTAL)];
}

/** Who went on from a phase, or would as things stand, and the row that the cut's line goes under. */
function cutLine(board: Board, phase: number): { through: ReadonlySet<number>; lastIn: Standing | undefined } {
  const champion = board.champion === null ? undefined : [board.champion];
  const decided = phase < phaseNow(board) ? board.fields[phase + 1] : champion;
  const cut = decided ? { through: decided, tied: [] } : cutOf(board, phase, placesOf(board, phase));
  const through = new Set(cut.through);
  const tied = new Set(cut.tied);
  // Those tied for the last places are above the line, once they have something to be tied on.
  const isIn = ({ entrant, rating }: Standing): boolean => through.has(entrant) || (rating > 0 && tied.has(entrant));
  return { through, lastIn: isLastPhase(board, phase) ? undefined : standingsOf(board, phase).findLast(isIn) };
}

/** What the marks in a phase's table mean, as far as it has any. */
export function legendOf(board: Board, phase: number): string {
  const rows = standingsOf(board, phase);
  const marks = [
    rows.some(({ played }) => played.length > 0) && "A star is a win.",
    rows.some(({ played, counted }) => counted.length < played.length) && "A struck score does not count.",
    cutLine(board, phase).lastIn && "The dashed line is the cut.",
  ];
  return marks.filter(Boolean).join(" ");
}

interface Props {
  readonly board: Board;
  readonly phase: number;
  readonly rows: readonly Standing[];
  readonly you?: number | null;
  /** Each player's latest games only, where a row must stay on one line. */
  readonly mostGames?: number;
  readonly className?: string | undefined;
}

export function StandingsTable({ board, phase, rows, you, mostGames = Infinity, className }: Props): ReactElement {
  const { through, lastIn } = cutLine(board, phase);
  const figures = figuresOf(board, phase);
  const chips = ({ played, counted }: Standing): ReactElement[] =>
    played.map((game, place) => <Chip key={game.game} game={game} counts={counted.includes(place)} />);
  return (
    <table className={classes(styles.table, className)}>
      <caption className="unseen">{board.format.phases[phase]?.name} standings</caption>
      <ColumnHeads columns={[{ heading: "Rank" }, { heading: "Player", className: styles.player }, ...figures]} />
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.entrant}
            data-you={row.entrant === you || undefined}
            data-through={through.has(row.entrant) || undefined}
            data-last-in={row === lastIn || undefined}
          >
            <td className={styles.rank}>{row.played.length > 0 ? row.rank : "–"}</td>
            <th scope="row" className={styles.player}>
              <div className={styles.who}>
                <span data-long={longMark(row.player)}>
                  {row.player}
                  {row.entrant === you && <Tag>you</Tag>}
                  {row.withdrawn && <Tag>withdrew</Tag>}
                  {lastIn && through.has(row.entrant) && <span className="unseen">, above the cut</span>}
                </span>
                <span className={styles.games}>{chips(row).slice(-mostGames)}</span>
              </div>
            </th>
            {figures.map((figure) => (
              <td key={figure.heading} className={figure.className}>
                {figure.of(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
