import { type ReactElement, Suspense, useEffect, useState } from "react";
import { RESUME_MS } from "../../protocol/table-view.ts";
import { Button } from "../../ui/Button.tsx";
import { useNow } from "../../ui/hooks.ts";
import { shareableUrl } from "../../ui/links.ts";
import { Qr } from "../../ui/Qr.tsx";
import { useSharedAddress } from "../../ui/shared-address.ts";
import { play } from "../../ui/sound.ts";
import { Loading } from "../Notice.tsx";
import styles from "./PlayArea.module.css";
import { ResultPanel } from "./ResultPanel.tsx";
import { hostName, mayPair, type SittingProps } from "./sitting.ts";
import { useScreenProps } from "./use-screen-props.ts";

/** The game's own screen, with whatever the table lays beside or over it. */
function TableQr({ code }: { readonly code: string }): ReactElement {
  useSharedAddress();
  return <Qr url={shareableUrl(`t/${code}`)} />;
}

export function PlayArea({ sitting }: SittingProps): ReactElement {
  const { table, pages, isTv, act } = sitting;
  const props = useScreenProps(sitting);
  return (
    <main className={styles.area}>
      <div className={styles.screen} data-own-focus>
        {table.pause && <PauseCover sitting={sitting} />}
        <Suspense fallback={<Loading />}>
          <pages.Screen {...props} />
        </Suspense>
      </div>
      {table.result && <HeldResult sitting={sitting} />}
      {isTv && !table.result && (
        <aside className={styles.strip}>
          <TableQr code={table.code} />
          <strong>{table.code}</strong>
          {mayPair(sitting) && <Button onClick={() => act({ type: "ask-pair" })}>Pair TV</Button>}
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
  const passed = useNow(() => performance.now(), 100) - began;
  const left = Math.max(1, Math.ceil((RESUME_MS - passed) / 1000));
  useEffect(() => play({ pitch: left === 1 ? 660 : 440, length: 0.12 }), [left]);
  return (
    <>
      <p>Play resumes in</p>
      <strong>{left}</strong>
    </>
  );
}
