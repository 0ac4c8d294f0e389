import { type ReactElement, type ReactNode, useEffect } from "react";
import { Button } from "../../ui/Button.tsx";
import { CHIME, play } from "../../ui/sound.ts";
import { nameOf } from "../rules/board.ts";
import type { Game } from "../rules/state.ts";
import type { TableAlert } from "../rules/view.ts";
import { useGameDialogs } from "./desk/GameDialogs.tsx";
import styles from "./parts.module.css";
import { Warning } from "./parts.tsx";
import { useTournament } from "./tournament.ts";

type SeatRequest = Extract<TableAlert, { type: "request" }>;

/** What waits on a referee at the tables. It is shown on every page that a referee may be looking at. */
export function TableAlerts(): ReactElement {
  const { board, desk } = useTournament();
  const { dialog, score, callOff } = useGameDialogs();
  const line = (alert: TableAlert): ReactNode => {
    const game = board.games.find(({ id, status }) => id === alert.game && status === "seated");
    if (!game) return null;
    if (alert.type === "request") return <Request key={`${game.id} ${alert.request}`} game={game} alert={alert} />;
    const buttons = (
      <div className={styles.row}>
        <Button onClick={() => score(game)}>Enter its scores</Button>
        <Button onClick={() => callOff(game)}>Call it off</Button>
      </div>
    );
    return (
      <Warning key={`${game.id} ${alert.type}`} action={buttons}>
        {alert.type === "damaged"
          ? `The stored game at ${game.call?.table.name} is damaged, and cannot go on (table ${alert.room}: ${alert.problem}).`
          : `The game at ${game.call?.table.name} has ended with no result.`}
      </Warning>
    );
  };
  return (
    <>
      {desk?.alerts.map(line)}
      {dialog}
    </>
  );
}

function Request({ game, alert }: { readonly game: Game; readonly alert: SeatRequest }): ReactElement {
  const { board, act } = useTournament();
  useEffect(() => play(...CHIME), []);
  const answer = (grant: boolean): Promise<boolean> =>
    act({ type: "answer", game: game.id, request: alert.request, grant });
  const buttons = (
    <div className={styles.row}>
      <Button tone="primary" onClick={() => answer(true)}>
        Give it the seat
      </Button>
      <Button onClick={() => answer(false)}>Refuse</Button>
    </div>
  );
  return (
    <Warning action={buttons}>
      A phone at {game.call?.table.name} asks to play as {nameOf(board, alert.entrant)}.
    </Warning>
  );
}
