import { BookOpen } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Dialog.tsx";
import { Page, Panel } from "../../../ui/Page.tsx";
import { counted, listed } from "../../../ui/words.ts";
import { entrantOf, namesOf, pendingGames, stageOf } from "../../rules/board.ts";
import { contestOf } from "../../rules/contests.ts";
import type { Entrant } from "../../rules/state.ts";
import { FormatSummary } from "../FormatSummary.tsx";
import { Honours } from "../Honours.tsx";
import styles from "../parts.module.css";
import { useFirstFew } from "../parts.tsx";
import { StandingsPanel } from "../StandingsPanel.tsx";
import { useTournament } from "../tournament.ts";
import { NextGame } from "./NextGame.tsx";
import { OwnRating } from "./OwnRating.tsx";
import { SignUp } from "./SignUp.tsx";

/** Where the QR code leads: sign-up, and then a player's own view of the tournament. */
export function PlayerPage(): ReactElement {
  const { code, board, you, isReferee, isOwner } = useTournament();
  const entrant = you === null ? undefined : entrantOf(board, you);
  const isOver = stageOf(board) === "over";
  const desk = (isReferee || isOwner) && <LinkButton href={`/e/${code}/desk`}>Desk</LinkButton>;
  return (
    <Page title={board.name} actions={desk}>
      <div className={styles.columns}>
        <div className={styles.stack}>
          <Honours board={board} />
          {!isOver && (entrant ? <NextGame entrant={entrant} /> : <SignUp />)}
          {entrant && <OwnRating entrant={entrant.id} />}
          <InPlay />
        </div>
        <div className={styles.stack}>
          <StandingsPanel />
          <Panel title={contestOf(board.game).title}>
            <FormatSummary game={board.game} format={board.format} />
            <p className={styles.muted}>
              {counted(board.entrants.length, "player")}.{board.defender && ` ${board.defender} defends the Scepter.`}
            </p>
            <LinkButton href={`/events/rules?from=${code}`}>
              <BookOpen aria-hidden /> How tournaments work
            </LinkButton>
          </Panel>
          {entrant && !isOver && <Leaving entrant={entrant} />}
        </div>
      </div>
    </Page>
  );
}

function InPlay(): ReactNode {
  const { board, you } = useTournament();
  const others = pendingGames(board).filter(({ call, players }) => call && !players.includes(you ?? 0));
  const [games, more] = useFirstFew(others, 6);
  if (games.length === 0) return null;
  return (
    <Panel title="At the tables">
      <ul className={styles.list}>
        {games.map(({ id, call, players }) => (
          <li key={id}>
            <span className={styles.grow}>
              <strong>{call?.table.name}</strong>{" "}
              <span className={styles.muted}>{listed(namesOf(board, players))}</span>
            </span>
            {call?.room && (
              <LinkButton href={`/t/${call.room}`} tone="quiet">
                Watch<span className="unseen"> {call.table.name}</span>
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
      {more}
    </Panel>
  );
}

function Leaving({ entrant: { id, name, withdrawn } }: { readonly entrant: Entrant }): ReactElement {
  const { act } = useTournament();
  const [asking, setAsking] = useState<"withdraw" | "release">();
  const question = {
    onClose: () => setAsking(undefined),
    onConfirm: () => asking && act({ type: asking, entrant: id }),
  };
  return (
    <div className={styles.row}>
      {!withdrawn && (
        <Button tone="quiet" onClick={() => setAsking("withdraw")}>
          Withdraw
        </Button>
      )}
      <Button tone="quiet" onClick={() => setAsking("release")}>
        I am not {name}
      </Button>
      {asking === "withdraw" && (
        <Confirm title="Withdraw from the tournament?" confirm="Withdraw" {...question}>
          The games that you have played stand. Only a referee can bring you back.
        </Confirm>
      )}
      {asking === "release" && (
        <Confirm title="Let go of this entry?" confirm="Let go" {...question}>
          {name} stays in the tournament, and any phone can then claim the entry.
        </Confirm>
      )}
    </div>
  );
}
