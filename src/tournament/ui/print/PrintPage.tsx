import { Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { Page } from "../../../ui/Page.tsx";
import { gamesOf, nameOf, namesOf, pendingGames, phaseNow } from "../../rules/board.ts";
import { standingsOf } from "../../rules/standings.ts";
import type { Board, Game } from "../../rules/state.ts";
import { useEvent } from "../event.ts";
import parts from "../parts.module.css";
import { describePhase, stageTitle } from "../phrases.ts";
import { StandingsTable } from "../Standings.tsx";
import styles from "./Print.module.css";
import { Slips } from "./Slips.tsx";
import { SHEETS } from "./sheets.ts";

export default function PrintPage({ sheet }: { readonly sheet: string | undefined }): ReactElement {
  const { code, board, isReferee } = useEvent();
  const [, navigate] = useLocation();
  const [isWhole, setWhole] = useState(true);
  const { path, title } = SHEETS.find((known) => known.path === sheet) ?? SHEETS[0];
  const pending = pendingGames(board);
  const games = isWhole ? pending : pending.filter(({ call }) => call);
  const button = (
    <Button tone="primary" onClick={() => window.print()}>
      <Printer aria-hidden /> Print
    </Button>
  );
  return (
    <Page title={`${title}: ${board.name}`} back={isReferee ? `/e/${code}/desk/files` : `/e/${code}`} actions={button}>
      <div className={`${parts.fields} ${styles.controls}`}>
        <Choice
          label="Sheet"
          choices={SHEETS.map((one) => ({ value: one.path, label: one.title }))}
          value={path}
          onChange={(picked) => navigate(`/e/${code}/print/${picked}`, { replace: true })}
        />
        {path === "slips" && pending.length > 0 && (
          <Choice
            label="For"
            choices={[
              { value: "all", label: "Every game left" },
              { value: "seated", label: "Those at the tables" },
            ]}
            value={isWhole ? "all" : "seated"}
            onChange={(picked) => setWhole(picked === "all")}
          />
        )}
      </div>
      <div className={styles.paper}>
        {path === "slips" && <Slips board={board} games={games} />}
        {path !== "slips" && board.fields.length === 0 && <p>There is nothing to print here until play begins.</p>}
        {path === "standings" && <AllStandings board={board} />}
        {path === "seatings" && board.fields.length > 0 && <Seatings board={board} />}
      </div>
    </Page>
  );
}

function AllStandings({ board }: { readonly board: Board }): ReactElement[] {
  const { format, fields, champion } = board;
  const sheets = format.phases.slice(0, fields.length).map((rule, phase) => (
    <section key={rule.name} className={styles.sheet}>
      <h2>
        {board.name}: {rule.name}
      </h2>
      <p>
        {describePhase(format, rule)} A star is a win.
        {champion !== null && phase === phaseNow(board) && ` ${nameOf(board, champion)} is the champion.`}
      </p>
      <StandingsTable board={board} phase={phase} rows={standingsOf(board, phase)} />
    </section>
  ));
  return sheets.reverse();
}

/** By game for the referees, and by name for players who look for their own. */
function Seatings({ board }: { readonly board: Board }): ReactElement {
  const games = gamesOf(board, phaseNow(board)).filter(({ status, players }) => status !== "off" && players.length > 1);
  const own = new Map<number, number[]>();
  for (const { id, players } of games) for (const player of players) own.set(player, [...(own.get(player) ?? []), id]);
  const byName = [...own]
    .map(([id, numbers]) => ({ name: nameOf(board, id), numbers }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const round = ({ round: number, playOff }: Game): string => (playOff ? "Play-off" : String(number || "–"));
  return (
    <>
      <section className={styles.sheet}>
        <h2>
          {board.name}: {stageTitle(board)} seatings
        </h2>
        <p>
          A game gets its table when it is called. A latecomer or a withdrawal changes the rounds that have not begun.
        </p>
        <Grid
          headings={["Game", "Round", "Table", "Players"]}
          rows={games.map((game) => [
            String(game.id),
            round(game),
            game.call?.table.name ?? "",
            namesOf(board, game.players).join(" · "),
          ])}
        />
      </section>
      <section className={styles.sheet}>
        <h2>{board.name}: find your games</h2>
        <Grid
          headings={["Player", "Games, in order"]}
          rows={byName.map(({ name, numbers }) => [name, numbers.join(", ")])}
        />
      </section>
    </>
  );
}

function Grid({
  headings,
  rows,
}: {
  readonly headings: readonly string[];
  readonly rows: readonly string[][];
}): ReactElement {
  return (
    <table className={styles.grid}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((cell, column) => (
              <td key={headings[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
