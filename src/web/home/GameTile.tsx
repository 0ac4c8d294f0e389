import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { GameCard } from "../../ui/game-pages.ts";
import { GameArt } from "../GameArt.tsx";
import styles from "./GameTile.module.css";

/** The whole tile is one link, to the game's own page. */
export function GameTile({ game, card }: { readonly game: string; readonly card: GameCard }): ReactElement {
  return (
    <Link href={`/${game}`} className={styles.tile}>
      <GameArt card={card} />
      <div className={styles.words}>
        <h2>
          {card.title} <ChevronRight aria-hidden />
        </h2>
        <p>{card.blurb}</p>
        <p className={styles.small}>
          {card.players} · {card.credit}
        </p>
      </div>
    </Link>
  );
}
