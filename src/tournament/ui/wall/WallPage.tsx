import { Timer } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { useNow, useTitle, useTvSize } from "../../../ui/hooks.ts";
import { shareableUrl } from "../../../ui/links.ts";
import { Qr } from "../../../ui/Qr.tsx";
import { CHIME, FANFARE, play, type Tone } from "../../../ui/sound.ts";
import { announce } from "../../../ui/toast.tsx";
import { useStayAwake } from "../../../ui/use-stay-awake.ts";
import { counted } from "../../../ui/words.ts";
import { namesOf, pendingGames, phaseNow, ruleNow, stageOf } from "../../rules/board.ts";
import { forecast } from "../../rules/forecast.ts";
import { standingsOf } from "../../rules/standings.ts";
import type { Board, Game } from "../../rules/state.ts";
import { readyToStart } from "../../rules/wall-clock.ts";
import { useEvent } from "../event.ts";
import { Honours } from "../Honours.tsx";
import { describePhase, GAME_NAMES, stageTitle, timeOfDay } from "../phrases.ts";
import { StandingsTable } from "../Standings.tsx";
import { ClockFace } from "./ClockFace.tsx";
import { Paged } from "./Paged.tsx";
import styles from "./Wall.module.css";

/** Heights in rem, as Wall.module.css sets them. */
const ROW = 2.1;
const GAME_ROW = 3.2;
const LONG_NAMES = 64;
const BELL: readonly Tone[] = [0, 0.5, 1].map((after) => ({
  pitch: 440,
  length: 0.45,
  after,
  wave: "square",
  volume: 0.15,
}));

interface Line {
  readonly id: number;
  readonly label: string;
  readonly players: readonly number[];
}

export default function WallPage(): ReactElement {
  const { code, board } = useEvent();
  const stage = stageOf(board);
  const url = shareableUrl(`/e/${code}`);
  useTvSize(true);
  useTitle(board.name);
  useStayAwake();
  useSounds(board);
  return (
    <main className={styles.wall}>
      <Top url={url} />
      <div className={styles.halves}>
        {stage === "sign-up" ? (
          <>
            <div className={styles.invite}>
              <Qr url={url} />
              <strong>Scan to sign up, or join with the code {code}</strong>
              <span className={styles.quiet}>{url}</span>
            </div>
            <Paged
              title={counted(board.entrants.length, "player")}
              items={board.entrants}
              fit={(height) => 2 * Math.floor(height / ROW)}
            >
              {(entrants) => (
                <ul className={styles.names}>
                  {entrants.map(({ id, name }) => (
                    <li key={id}>{name}</li>
                  ))}
                </ul>
              )}
            </Paged>
          </>
        ) : (
          <>
            <Paged
              title="Standings"
              items={standingsOf(board, phaseNow(board))}
              fit={(height) => Math.floor(height / ROW) - 1}
            >
              {(rows) => (
                <StandingsTable
                  board={board}
                  phase={phaseNow(board)}
                  rows={rows}
                  mostGames={5}
                  className={styles.standings}
                />
              )}
            </Paged>
            {stage === "over" ? (
              <div className={styles.honours}>
                <Honours board={board} />
              </div>
            ) : (
              <Seatings />
            )}
          </>
        )}
      </div>
    </main>
  );
}

function useSounds({ clock, champion }: Board): void {
  const hasRung = clock?.hasRung;
  useEffect(() => {
    if (hasRung === undefined) return;
    announce(hasRung ? "Time is up." : "The clock has started.");
    play(...(hasRung ? BELL : CHIME));
  }, [hasRung]);
  useEffect(() => {
    if (champion !== null) play(...FANFARE);
  }, [champion]);
}

function Top({ url }: { readonly url: string }): ReactElement {
  const { code, board, isReferee, act, now: clock } = useEvent();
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
          {rule ? describePhase(board.format, rule) : GAME_NAMES[board.game] + defence}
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
      {stageOf(board) !== "sign-up" && <Qr url={url} className={styles.corner} />}
    </header>
  );
}

function Seatings(): ReactElement {
  const { board } = useEvent();
  const pending = pendingGames(board);
  const place = ({ call }: Game): number => board.tables.findIndex(({ name }) => name === call?.table.name);
  const seated = pending.filter(({ call }) => call).sort((a, b) => place(a) - place(b));
  // Only the games that are somebody's very next.
  const named = new Set<number>();
  const next = pending.filter(({ call, players }) => {
    const isNext = !call && players.every((id) => !named.has(id));
    if (!call) for (const id of players) named.add(id);
    return isNext;
  });
  const label = ({ round, playOff }: Game): string => (playOff ? "Play-off" : round > 0 ? `Round ${round}` : "Next");
  const queue = board.waiting.length > 0 ? [{ id: 0, label: "In the queue", players: board.waiting }] : [];
  const isOpen = ruleNow(board)?.kind === "open";
  return (
    <div className={styles.side}>
      <Games
        title="At the tables"
        lines={seated.map((game) => ({ ...game, label: game.call?.table.name ?? "" }))}
        ifNone={board.pace === "hold" ? "Play is on hold." : "No games just now."}
      />
      <Games
        title="Next to play"
        lines={[...next.map((game) => ({ ...game, label: label(game) })), ...queue]}
        ifNone={isOpen ? "Queue for a game on your phone." : "No more games to call in this phase."}
      />
    </div>
  );
}

function Games({ title, lines, ifNone }: { title: string; lines: readonly Line[]; ifNone: string }): ReactElement {
  const { board } = useEvent();
  const row = ({ id, label, players }: Line): ReactElement => {
    // A line breaks between names, and not inside one.
    const names = namesOf(board, players)
      .map((name) => name.replaceAll(" ", "\u00a0"))
      .join("\u00a0· ");
    return (
      <li key={id}>
        <strong>{label}</strong>
        <span data-long={names.length > LONG_NAMES || undefined}>{names}</span>
      </li>
    );
  };
  return (
    <Paged title={title} items={lines} fit={(height) => Math.floor(height / GAME_ROW)}>
      {(page) =>
        page.length > 0 ? <ul className={styles.games}>{page.map(row)}</ul> : <p className={styles.quiet}>{ifNone}</p>
      }
    </Paged>
  );
}
