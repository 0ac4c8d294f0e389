import { ChevronDown, ChevronUp, History, RotateCcw, Trophy } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { CARDS } from "../../catalog/cards.ts";
import type { Result } from "../../kernel/game.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { ColourMark } from "../../ui/ColourMark.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { startAt } from "../../ui/focus.ts";
import { FANFARE, play } from "../../ui/sound.ts";
import { announce } from "../../ui/toast.tsx";
import { listed } from "../../ui/words.ts";
import { BackToTournament } from "./BackToTournament.tsx";
import styles from "./ResultPanel.module.css";
import { hostName, mySeats, type SittingProps, unready } from "./sitting.ts";

function verdictOf(winners: readonly string[]): string {
  if (winners.length === 0) return "Nobody wins";
  return winners.length === 1 ? `${winners[0]} wins` : `${listed(winners)} share the win`;
}

/** The game's own controls are spent, so a keyboard goes on from here. */
function takeFocus(heading: HTMLElement | null): void {
  if (heading && !document.activeElement?.closest('[role="dialog"]')) startAt(heading);
}

export function ResultPanel({ sitting, result }: SittingProps & { readonly result: Result }): ReactElement {
  const { table, pages } = sitting;
  const [isFolded, setFolded] = useState(false);
  const rows = table.seats
    .map((seat, at) => ({ seat, score: result.scores[at] ?? 0, won: result.winners.includes(at) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  const winners = rows.filter(({ won }) => won).map(({ seat }) => seat.name);
  const verdict = pages.verdict?.(table.play, table.seats) ?? verdictOf(winners);

  useEffect(() => {
    announce(`Game over. ${verdict}`);
    play(...FANFARE);
  }, [verdict]);

  return (
    <section className={styles.panel} aria-label="Result" data-folded={isFolded || undefined}>
      <div className={styles.top}>
        <Trophy aria-hidden />
        <h2 ref={takeFocus}>{verdict}</h2>
        <IconButton
          label={isFolded ? "Show the scores" : "Fold the scores away"}
          className={styles.fold}
          onClick={() => setFolded(!isFolded)}
        >
          {isFolded ? <ChevronUp /> : <ChevronDown />}
        </IconButton>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section className={styles.scores} aria-label="Final scores" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">{pages.scoreUnit}</th>
              {!table.fixture && <th scope="col">Wins tonight</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ seat, score, won }) => (
              <tr key={seat.id} data-won={won || undefined}>
                <th scope="row">
                  <ColourMark colour={seat.colour} /> {seat.name}
                </th>
                <td>
                  {won && <Trophy role="img" aria-label="won" size="0.85em" />} {score}
                </td>
                {!table.fixture && <td>{seat.wins}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div className={styles.next}>
        <WhatNext sitting={sitting} />
        <LinkButton href={`/t/${table.code}/replay/${table.match}`} className={styles.replay}>
          <History aria-hidden />
          <span>Replay</span>
        </LinkButton>
      </div>
    </section>
  );
}

function WhatNext({ sitting: { table, act } }: SittingProps): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  const mine = mySeats(table);
  if (table.fixture) return <BackToTournament table={table} />;
  if (!table.you.isHost) {
    if (mine.every(({ ready }) => ready)) return <p>Waiting for {hostName(table)} to choose what is next.</p>;
    return (
      <Button tone="primary" onClick={() => act({ type: "ready", ready: true })}>
        Ready for a rematch
      </Button>
    );
  }
  const keen = table.seats.filter((seat) => !seat.bot && !mine.includes(seat) && !unready(table).includes(seat));
  return (
    <>
      {keen.length > 0 && <p className={styles.keen}>Ready for another: {listed(keen.map(({ name }) => name))}</p>}
      <Button tone="primary" onClick={() => act({ type: "rematch" })}>
        <RotateCcw aria-hidden /> Rematch
      </Button>
      <Button onClick={() => setChoosing(true)}>Change game</Button>
      {isChoosing && (
        <Dialog title="Take everyone to…" onClose={() => setChoosing(false)}>
          {[...CARDS].map(([game, { title }]) => (
            <Button key={game} large onClick={() => act({ type: "choose-game", game })}>
              {game === table.game ? `${title}, with other options or players` : title}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
