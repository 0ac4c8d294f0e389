import type { ReactElement } from "react";
import { classes } from "../../../ui/classes.ts";
import { useTitle, useTvSize } from "../../../ui/hooks.ts";
import { shareableUrl, spokenAddress } from "../../../ui/links.ts";
import { Qr } from "../../../ui/Qr.tsx";
import { useSharedAddress } from "../../../ui/shared-address.ts";
import { useStayAwake } from "../../../ui/use-stay-awake.ts";
import { counted } from "../../../ui/words.ts";
import { phaseNow, stageOf } from "../../rules/board.ts";
import { standingsOf } from "../../rules/standings.ts";
import { Honours } from "../Honours.tsx";
import { longMark } from "../phrases.ts";
import { StandingsTable } from "../StandingsTable.tsx";
import { useTournament } from "../tournament.ts";
import { Paged } from "./Paged.tsx";
import { Seatings } from "./Seatings.tsx";
import { Top } from "./Top.tsx";
import { useWallSounds } from "./use-wall-sounds.ts";
import styles from "./Wall.module.css";

/** Heights in rem, as Wall.module.css sets them. */
const ROW = 2.1;
const ROOMY_ROW = 5;

export default function WallPage(): ReactElement {
  const { code, board } = useTournament();
  const stage = stageOf(board);
  useSharedAddress();
  const url = shareableUrl(`/e/${code}`);
  useTvSize(true);
  useTitle(board.name);
  useStayAwake();
  useWallSounds(board);
  return (
    <main className={styles.wall}>
      <Top url={url} />
      <div className={styles.halves}>
        {stage === "sign-up" ? <SignUp url={url} /> : <Standings />}
        {stage === "playing" && <Seatings />}
        {stage === "over" && (
          <div className={styles.honours}>
            <Honours board={board} />
          </div>
        )}
      </div>
    </main>
  );
}

function SignUp({ url }: { readonly url: string }): ReactElement {
  const { code, board } = useTournament();
  const { entrants } = board;
  return (
    <>
      <div className={styles.invite}>
        <Qr url={url} />
        <p>
          Scan to sign up, or go to <b>{spokenAddress()}</b> and type
        </p>
        <strong>{code}</strong>
      </div>
      <Paged title={counted(entrants.length, "player")} items={entrants} fit={(height) => 2 * Math.floor(height / ROW)}>
        {(page) => (
          <ul className={styles.names}>
            {page.map(({ id, name }) => (
              <li key={id} data-long={longMark(name)}>
                {name}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

function Standings(): ReactElement {
  const { board } = useTournament();
  const phase = phaseNow(board);
  const all = standingsOf(board, phase);
  const dress = (height: number): string =>
    classes(styles.standings, all.length * ROOMY_ROW + ROW < height && styles.roomy);
  return (
    <Paged title="Standings" items={all} fit={(height) => Math.floor(height / ROW) - 1}>
      {(rows, height) => (
        <StandingsTable board={board} phase={phase} rows={rows} mostGames={5} className={dress(height)} />
      )}
    </Paged>
  );
}
