import type { ReactElement } from "react";
import { isRated, type TournamentGame } from "../rules/contests.ts";
import type { Tally } from "../rules/counting.ts";
import { roundedRating, winsText } from "../rules/rating.ts";
import styles from "./RatingSum.module.css";

/** How a rating is made up. */
export function RatingSum({ game, tally }: { readonly game: TournamentGame; readonly tally: Tally }): ReactElement {
  const { total, wins, rating } = tally;
  if (!isRated(game)) return <p className={styles.sum}>{total} in all</p>;
  return (
    <p className={styles.sum}>
      <span>
        {total} <small>points</small>
      </span>
      {" × "}
      <span>
        ({winsText(wins)} + 1) <small>wins + 1</small>
      </span>
      {" = "}
      <span>
        {roundedRating(rating)} <small>rating</small>
      </span>
    </p>
  );
}
