import { type ReactElement, useTransition } from "react";
import { Link, useLocation } from "wouter";
import { makeTable, type NewTable } from "../../client/table.ts";
import { Button } from "../../ui/Button.tsx";
import { device, toastError } from "../../ui/device.ts";
import type { GameCard } from "../../ui/game-pages.ts";
import styles from "./GameTile.module.css";

export function GameTile({ game, card }: { readonly game: string; readonly card: GameCard }): ReactElement {
  const [, navigate] = useLocation();
  const [isMaking, startMaking] = useTransition();
  const make = (table: Omit<NewTable, "game">): void => {
    if (isMaking) return;
    startMaking(() => makeTable(device, { game, ...table }).then((code) => navigate(`/t/${code}`), toastError));
  };

  return (
    <section className={styles.tile} aria-label={card.title}>
      <div className={styles.art} aria-hidden>
        <card.Art />
      </div>
      <div className={styles.words}>
        <h2>{card.title}</h2>
        <p>{card.blurb}</p>
        <p className={styles.small}>
          {card.players} · {card.credit}
        </p>
      </div>
      <div className={styles.buttons}>
        <Button tone="primary" aria-disabled={isMaking} onClick={() => make({})}>
          Make a table
        </Button>
        {card.quickStarts.map(({ label, options, bots, waits }) => (
          <Button key={label} aria-disabled={isMaking} onClick={() => make({ options, bots, startOnSitting: !waits })}>
            {label}
          </Button>
        ))}
      </div>
      <div className={styles.sides}>
        {card.sidePages.map(({ path, label }) => (
          <Link key={path} href={`/${game}/${path}`}>
            {label}
          </Link>
        ))}
      </div>
    </section>
  );
}
