import { Timer } from "lucide-react";
import type { ReactElement } from "react";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { useNow } from "../../../ui/hooks.ts";
import { Qr } from "../../../ui/Qr.tsx";
import { ruleNow, stageOf } from "../../rules/board.ts";
import { contestOf } from "../../rules/contests.ts";
import { forecast } from "../../rules/forecast.ts";
import { readyToStart } from "../../rules/wall-clock.ts";
import { ClockFace } from "../ClockFace.tsx";
import { describePhase, stageTitle, timeOfDay } from "../phrases.ts";
import { useTournament } from "../tournament.ts";
import styles from "./Wall.module.css";

export function Top({ url }: { readonly url: string }): ReactElement {
  const { code, board, isReferee, act, now: clock } = useTournament();
  const now = useNow(clock, 30_000);
  const rule = ruleNow(board);
  const { endsAt } = forecast(board, now);
  const isStartable = isReferee && readyToStart(board).length > 0 && (!board.clock || board.clock.hasRung);
  const defence = board.defender && stageOf(board) === "sign-up" ? `. ${board.defender} defends the Scepter.` : "";
  return (
    <header className={styles.top}>
      <div className={styles.title}>
        <h1>{board.name}</h1>
        <p>
          <strong>{stageTitle(board)}</strong> ·{" "}
          {rule ? describePhase(board, rule) : contestOf(board.game).title + defence}
          {rule && endsAt > now && !board.clock && ` Likely finish ${timeOfDay(endsAt, now)}.`}
        </p>
      </div>
      {board.clock && <ClockFace clock={board.clock} />}
      {isStartable && (
        <Button tone="primary" large onClick={() => act({ type: "start-clock" })}>
          <Timer aria-hidden /> Start all tables
        </Button>
      )}
      {isReferee && (
        <LinkButton href={`/e/${code}/desk`} tone="quiet">
          Desk
        </LinkButton>
      )}
      {stageOf(board) !== "sign-up" && (
        <div className={styles.corner}>
          <Qr url={url} />
          {code}
        </div>
      )}
    </header>
  );
}
