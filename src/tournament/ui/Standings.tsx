import { Star } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/Page.tsx";
import { phaseNow } from "../rules/board.ts";
import { type Played, roundedRating, WIN, winsText } from "../rules/rating.ts";
import { cutOf, placesOf, type Standing, standingsOf } from "../rules/standings.ts";
import type { Board } from "../rules/state.ts";
import { useEvent } from "./event.ts";
import parts from "./parts.module.css";
import { Tag, useFirstFew } from "./parts.tsx";
import { describePhase } from "./phrases.ts";
import styles from "./Standings.module.css";

/** One game's score, starred if it won and struck through if it does not count. */
export function Chip({ game, counts = true }: { readonly game: Played; readonly counts?: boolean }): ReactElement {
  const { score, win } = game;
  const words = [win === WIN && "a win", win > 0 && win < WIN && `${winsText(win)} of a win`, !counts && "not counted"];
  return (
    <span className={styles.chip} data-won={win > 0 || undefined} data-dropped={!counts || undefined}>
      {score}
      {win > 0 && <Star aria-hidden />}
      {win > 0 && win < WIN && <small aria-hidden>/{WIN / win}</small>}
      <span className="unseen">{words.map((word) => (word ? `, ${word}` : ""))};</span>
    </span>
  );
}

/** Who went on from a phase, or would as things stand. */
function throughOf(board: Board, phase: number): readonly number[] {
  const champion = board.champion === null ? undefined : [board.champion];
  const decided = phase < phaseNow(board) ? board.fields[phase + 1] : champion;
  return decided ?? cutOf(board, phase, placesOf(board, phase)).through;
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

export function StandingsTable({ board, phase, rows, you, mostGames, className = "" }: Props): ReactElement {
  const isOpen = board.format.phases[phase]?.kind === "open";
  const isRated = !isOpen && board.game === "icehouse";
  const through = new Set(throughOf(board, phase));
  // The line goes under those who are tied for the last places, once they have something to be tied on.
  const isUndecided = phase === phaseNow(board) && board.champion === null;
  const tied = isUndecided ? cutOf(board, phase, placesOf(board, phase)).tied : [];
  const isIn = ({ entrant, rating }: Standing): boolean =>
    through.has(entrant) || (rating > 0 && tied.includes(entrant));
  const lastIn = standingsOf(board, phase).findLast(isIn);
  const figures = ({ total, wins, rating }: Standing): (string | number)[] => {
    if (isOpen) return [winsText(wins)];
    return isRated ? [total, winsText(wins), roundedRating(rating)] : [total];
  };
  const headings = isOpen ? ["Wins"] : isRated ? ["Total", "Wins", "Rating"] : ["Total"];
  const dress = (place: number): string | undefined => (place === headings.length - 1 ? styles.merit : styles.figure);
  return (
    <table className={`${styles.table} ${className}`}>
      <caption className="unseen">{board.format.phases[phase]?.name} standings</caption>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" className={styles.player}>
            Player
          </th>
          {headings.map((heading, place) => (
            <th key={heading} scope="col" className={dress(place)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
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
                <span>
                  {row.player}
                  {row.withdrawn && <Tag>withdrew</Tag>}
                  {through.has(row.entrant) && <span className="unseen">, above the cut</span>}
                </span>
                <span className={styles.games}>
                  {row.played
                    .map((game, place) => <Chip key={game.game} game={game} counts={row.counted.includes(place)} />)
                    .slice(-(mostGames ?? 0))}
                </span>
              </div>
            </th>
            {figures(row).map((figure, place) => (
              <td key={headings[place]} className={dress(place)}>
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The present phase's standings, and those before it on request. */
export function StandingsPanel(): ReactNode {
  const { board, you } = useEvent();
  const now = phaseNow(board);
  const [picked, setPicked] = useState<{ readonly phase: number; readonly during: number }>();
  const phase = picked?.during === now ? picked.phase : now;
  const rule = board.format.phases[phase];
  const [rows, more] = useFirstFew(standingsOf(board, phase), 50);
  if (!rule) return null;
  return (
    <Panel title="Standings">
      {now > 0 && (
        <Choice
          label="Phase"
          hideLabel
          choices={board.format.phases.slice(0, now + 1).map(({ name }, value) => ({ value, label: name }))}
          value={phase}
          onChange={(value) => setPicked({ phase: value, during: now })}
        />
      )}
      <p className={parts.muted}>
        {describePhase(board.format, rule)} A star is a win, and the dashed line is the cut.
      </p>
      <StandingsTable board={board} phase={phase} rows={rows} you={you} />
      {more}
    </Panel>
  );
}
