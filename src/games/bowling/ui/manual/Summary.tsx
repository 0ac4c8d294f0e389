import type { ReactElement } from "react";
import { Credits } from "../../../../ui/manual/Credits.tsx";
import { Paper } from "../../../../ui/manual/Print.tsx";
import { type Term, Terms } from "../../../../ui/manual/Terms.tsx";
import { AUTHORS } from "./chapters.tsx";
import { ExampleSheet } from "./ExampleSheet.tsx";
import { CrossFigure, DownFigures } from "./Figures.tsx";
import styles from "./Manual.module.css";

const SUMMARY: readonly Term[] = [
  ["You need", "Fifteen pyramids (five of each size), a mouse pad with its rubber side up, and a d20."],
  [
    "Set up",
    "Make a cross in the middle of the pad. Each arm runs large, medium, small. The centre is a tree of all three.",
  ],
  [
    "A cube",
    "Bowl up to three balls from any side. After each, take away the pins that have fallen, lean, or are off the pad.",
  ],
  ["Foul", "Let go before the pad's edge. A foul (F) scores nothing, and if it fells a pin the rack earns no bonus."],
  ["Score", "A small is 1, a medium 2 and a large 3. The whole rack is 30."],
  ["Bonus", "Clear it with ball 1 (X) and add your next three balls; with ball 2 (/), two; with ball 3 (*), one."],
  ["The end", "After five cubes each, and any bonus balls that the last one earns, the highest total wins."],
];

export function Summary(): ReactElement {
  return (
    <Paper>
      <h2>Venusian Bowling on one page</h2>
      <div className={styles.summary}>
        <Terms of={SUMMARY} />
        <CrossFigure />
      </div>
      <DownFigures />
      <ExampleSheet />
      <Credits authors={AUTHORS} />
    </Paper>
  );
}
