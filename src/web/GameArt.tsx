import type { ReactElement } from "react";
import { classes } from "../ui/classes.ts";
import type { GameCard } from "../ui/game-pages.ts";
import styles from "./GameArt.module.css";

export function GameArt({ card, className }: { readonly card: GameCard; readonly className?: string }): ReactElement {
  return (
    <div className={classes(styles.art, className)} aria-hidden>
      <card.Art />
    </div>
  );
}
