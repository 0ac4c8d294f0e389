import type { ReactElement, ReactNode } from "react";
import { Panel } from "../../../ui/Page.tsx";
import { counted, listed } from "../../../ui/words.ts";
import { isLastPhase, namesOf, phaseNow } from "../../rules/board.ts";
import { type Prospects, prospectsOf, type Way } from "../../rules/prospects.ts";
import { roundedRating, winsText } from "../../rules/rating.ts";
import { type Standing, standingsOf } from "../../rules/standings.ts";
import { useEvent } from "../event.ts";
import parts from "../parts.module.css";
import { Chip } from "../Standings.tsx";
import styles from "./Player.module.css";

/** How a rating is made up. */
export function RatingSum({ total, wins, rating }: Pick<Standing, "total" | "wins" | "rating">): ReactElement {
  return (
    <p className={styles.sum}>
      <span>
        {total} <small>points</small>
      </span>
      {" × "}
      <span>
        ({winsText(wins)} + 1) <small>wins + 1</small>
      </span>
      {" = "}
      <span>
        {roundedRating(rating)} <small>rating</small>
      </span>
    </p>
  );
}

function describeWay({ wins, score }: Way, gamesLeft: number): string {
  const scoring = score === 0 ? "any score" : `${score} or more${gamesLeft > 1 ? " in each" : ""}`;
  return wins === 0 ? scoring : `${wins === 1 ? "a win" : `${wins} wins`} with ${scoring}`;
}

function describeProspects({ gamesLeft, line, standing, ways }: Prospects, isFinal: boolean): string {
  if (line === undefined) return "Everyone left in this phase goes on.";
  const rating = roundedRating(line);
  if (standing === "above") {
    return isFinal
      ? `You lead. The next best has ${rating}.`
      : `You are inside the cut. The first player out has ${rating}.`;
  }
  const goal = isFinal ? "the lead" : "the cut";
  if (gamesLeft === 0)
    return standing === "level"
      ? `You are tied for ${goal}, at ${rating}.`
      : `You needed more than ${rating} for ${goal}.`;
  if (ways.length === 0) return `You need more than ${rating} for ${goal}, which is out of reach now.`;
  const games = gamesLeft === 1 ? "your last game" : `your ${counted(gamesLeft, "game")} left`;
  const how = ways.map((way) => describeWay(way, gamesLeft)).join(", or ");
  return `For ${goal} you must pass ${rating}. In ${games} that takes ${how}.`;
}

/** The player's last rated phase: each game, the sum, and what the cut asks of them. */
export function OwnRating({ entrant }: { readonly entrant: number }): ReactNode {
  const { board } = useEvent();
  const phase = board.fields.findLastIndex((field) => field.includes(entrant));
  const rule = board.format.phases[phase];
  const rows = standingsOf(board, phase);
  const own = rows.find((row) => row.entrant === entrant);
  if (rule?.kind !== "seated" || !own || own.played.length === 0) return null;
  const prospects = phase === phaseNow(board) ? prospectsOf(board, entrant) : undefined;
  const isSettled = rows.every((row) => row.withdrawn || row.played.length >= rule.games);
  return (
    <Panel title={`${rule.name}: rank ${own.rank} of ${rows.length}`}>
      {board.game === "icehouse" ? <RatingSum {...own} /> : <p className={styles.sum}>{own.total} in all</p>}
      {prospects && (
        <p>
          {describeProspects(prospects, isLastPhase(board, phase))}
          {!isSettled && prospects.line !== undefined && (
            <span className={parts.muted}> That mark can rise as others play.</span>
          )}
        </p>
      )}
      <ul className={parts.list}>
        {own.played.map((game, place) => (
          <li key={game.game}>
            <Chip game={game} counts={own.counted.includes(place)} />
            <span className={`${parts.grow} ${parts.muted}`}>
              {game.opponents ? `against ${listed(namesOf(board, game.opponents.map(Number)))}` : "from a scoreboard"}
              {place >= rule.games && " (an extra game)"}
            </span>
          </li>
        ))}
      </ul>
      {rule.counted < rule.games && (
        <p className={parts.muted}>
          The {counted(rule.counted, "game")} of your first {rule.games} that rank you highest count
          {rule.opponents > 0 && `, provided they were against ${rule.opponents} different opponents`}.
        </p>
      )}
    </Panel>
  );
}
