import { memo, type ReactElement } from "react";
import type { Seat } from "../../kernel/seats.ts";
import { PAINTS } from "../../pyramids/colours.ts";
import { numberText } from "../../ui/words.ts";
import styles from "./Replay.module.css";
import type { Story } from "./story.ts";

/** Each line has its own dashes, so that it can be followed without its colour. */
export const DASHES = ["", "7 3", "2 3", "10 3 2 3", "4 4", "14 4", "1 5", "6 3 2 3 2 3"];

interface Props {
  readonly story: Story;
  readonly seats: readonly Seat[];
  readonly lastStep: number;
}

/** Everyone's score from the first step to the last, with a marker over each turning point. */
export const Chart = memo(function Chart({ story, seats, lastStep }: Props): ReactElement {
  const top = Math.max(1, ...story.standings.map(({ scores }) => Math.max(...scores)));
  const across = (step: number): number => (100 * step) / Math.max(1, lastStep);
  const line = (seat: number): string =>
    story.standings
      .map(({ step, scores }, at) => {
        const height = 100 - (100 * (scores[seat] ?? 0)) / top;
        return at === 0 ? `M${across(step)} ${height}` : `H${across(step)}V${height}`;
      })
      .join("");
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The scores over time">
        {seats.map(({ colour }, seat) => (
          <path key={colour} d={line(seat)} stroke={PAINTS[colour].fill} strokeDasharray={DASHES[seat]} />
        ))}
      </svg>
      <span className={styles.scale}>{numberText(top)}</span>
      {story.turningPoints.map(({ step, words }) => (
        <span key={`${step} ${words}`} className={styles.marker} style={{ left: `${across(step)}%` }} />
      ))}
    </>
  );
});
