import { type ReactElement, Suspense, useCallback, useEffect, useMemo, useState } from "react";
import { RESUME_MS } from "../../protocol/table-view.ts";
import { Button } from "../../ui/Button.tsx";
import type { NoticeListener, ScreenProps, Sender } from "../../ui/game-pages.ts";
import { useNow } from "../../ui/hooks.ts";
import { shareableUrl } from "../../ui/links.ts";
import { Qr } from "../../ui/Qr.tsx";
import { play } from "../../ui/sound.ts";
import { Loading } from "../Notice.tsx";
import styles from "./PlayArea.module.css";
import { ResultPanel } from "./ResultPanel.tsx";
import { hostName, type Sitting, type SittingProps } from "./sitting.ts";

type AnyScreenProps = ScreenProps<unknown, unknown, unknown, unknown>;

function useScreenProps({
  table,
  connection,
  pending: unanswered,
  isConnected,
  isTv,
  act: send,
}: Sitting): AnyScreenProps {
  const { match, you } = table;
  const act = useCallback<AnyScreenProps["act"]>(
    (as: Sender, move, how) => (how?.quiet ? connection.act : send)({ type: "play", match, as, move }),
    [connection, send, match],
  );
  const listen = useCallback(
    (listener: NoticeListener<unknown>) =>
      connection.listen((notice) => {
        if ("game" in notice) listener.notice?.(notice.game);
        if ("show" in notice) listener.show?.(notice.show);
      }),
    [connection],
  );
  const pending = useMemo(
    () =>
      unanswered.flatMap((sent) =>
        sent.type === "play" && sent.match === match ? [{ as: sent.as, action: sent.move }] : [],
      ),
    [unanswered, match],
  );
  return {
    code: table.code,
    view: table.play,
    options: table.options,
    seats: table.seats,
    mySeats: you.seats,
    isHost: you.isHost && !isTv,
    isTv,
    isPaired: you.isPaired,
    isPaused: table.pause !== undefined,
    isConnected,
    result: table.result,
    pending,
    now: connection.now,
    act,
    listen,
  };
}

/** The game's own screen, with whatever the table lays beside or over it. */
export function PlayArea({ sitting }: SittingProps): ReactElement {
  const { table, pages, isTv, act } = sitting;
  const props = useScreenProps(sitting);
  return (
    <main className={styles.area}>
      <div className={styles.screen}>
        <Suspense fallback={<Loading />}>
          <pages.Screen {...props} />
        </Suspense>
        {table.pause && <PauseCover sitting={sitting} />}
      </div>
      {table.result && <HeldResult sitting={sitting} />}
      {isTv && !table.result && (
        <aside className={styles.strip}>
          <Qr url={shareableUrl(`t/${table.code}`)} />
          <strong>{table.code}</strong>
          {!table.you.isPaired && <Button onClick={() => act({ type: "ask-pair" })}>Pair TV</Button>}
        </aside>
      )}
    </main>
  );
}

/** The result waits until the last move has been seen. */
function HeldResult({ sitting }: SittingProps): ReactElement | undefined {
  const { table, pages, connection } = sitting;
  const now = useNow(connection.now);
  if (!table.result || pages.isStillShowing?.(table.play, now)) return undefined;
  return <ResultPanel sitting={sitting} result={table.result} />;
}

function PauseCover({ sitting: { table, act } }: SittingProps): ReactElement {
  const isByHost = table.pause?.reason === "host";
  return (
    <div className={styles.cover} role="status">
      {table.pause?.resuming ? (
        <Countdown />
      ) : (
        <>
          <h2>Paused</h2>
          <p>{isByHost ? `Waiting for ${hostName(table)} to resume.` : "The game goes on when a player is back."}</p>
          {isByHost && table.you.isHost && (
            <Button tone="primary" large onClick={() => act({ type: "resume" })}>
              Resume
            </Button>
          )}
        </>
      )}
    </div>
  );
}

function Countdown(): ReactElement {
  const [began] = useState(() => performance.now());
  const left = Math.max(1, Math.ceil((RESUME_MS + began - useNow(() => performance.now(), 100)) / 1000));
  useEffect(() => play({ pitch: left === 1 ? 660 : 440, length: 0.12 }), [left]);
  return (
    <>
      <p>Play resumes in</p>
      <strong>{left}</strong>
    </>
  );
}
