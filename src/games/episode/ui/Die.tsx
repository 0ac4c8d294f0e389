import type { ReactElement } from "react";
import type { Colour } from "../../../kernel/seats.ts";
import { PAINTS } from "../../../pyramids/colours.ts";
import { classes } from "../../../ui/classes.ts";
import { FACES } from "../rules/ship.ts";
import styles from "./Die.module.css";
import { TallyButton } from "./TallyButton.tsx";

/** As long as the tumble in the style sheet. */
export const ROLL_TIME = 900;

/** Places on a grid of three by three. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ face, fill }: { readonly face: number; readonly fill: string }): ReactElement {
  return (
    <svg viewBox="0 0 12 12" aria-hidden="true">
      <rect width={12} height={12} rx={2} fill={fill} />
      {SPOTS[face - 1]?.map((spot) => (
        <circle key={spot} cx={3 + 3 * (spot % 3)} cy={3 + 3 * Math.floor(spot / 3)} r={1.1} fill="#14122a" />
      ))}
    </svg>
  );
}

interface Props {
  readonly face: number;
  readonly colour?: Colour | undefined;
  /** It tumbles in when it is first drawn. */
  readonly rolls?: boolean;
}

export function Die({ face, colour = "white", rolls = false }: Props): ReactElement {
  // Front, back, and then the two other pairs of opposite faces.
  const others = [1, 2, 3].filter((low) => low !== face && low !== 7 - face).flatMap((low) => [low, 7 - low]);
  const sides = rolls ? [face, 7 - face, ...others] : [face];
  return (
    <span className={styles.die} role="img" aria-label={String(face)}>
      <span className={classes(styles.cube, rolls && styles.rolls)}>
        {sides.map((side) => (
          <Face key={side} face={side} fill={PAINTS[colour].light} />
        ))}
      </span>
    </span>
  );
}

/** For tapping in a real die. */
export function DiePicker(props: { readonly label: string; onPick(face: number): void }): ReactElement {
  return (
    <fieldset className={styles.picker}>
      <legend>{props.label}</legend>
      <div>
        {FACES.map((face) => (
          <TallyButton key={face} onClick={() => props.onPick(face)}>
            <Die face={face} />
          </TallyButton>
        ))}
      </div>
    </fieldset>
  );
}
