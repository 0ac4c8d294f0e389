import type { ReactElement } from "react";
import { Credits } from "../../../../ui/manual/Credits.tsx";
import { Paper } from "../../../../ui/manual/Print.tsx";
import { type Term, Terms } from "../../../../ui/manual/Terms.tsx";
import { AUTHORS } from "./chapters.tsx";
import { Figures } from "./Figures.tsx";
import styles from "./Manual.module.css";

const SUMMARY: readonly Term[] = [
  [
    "Set up",
    "Each player puts 15 pyramids of one colour on a pad. Smalls are 1 pip, mediums 2 and larges 3. Count down together.",
  ],
  [
    "Play",
    "There are no turns. Place one piece at a time, anywhere free. Standing pieces defend and lying ones attack. Stand two before you attack.",
  ],
  [
    "Ice",
    "An attacker must point at a standing enemy, within its own length, with nothing in between. More attacking pips than the defender has will ice it.",
  ],
  [
    "Over-ice",
    "If your defender would be iced without one of its attackers, you may capture that one. Play it as you like: it still scores for its colour.",
  ],
  [
    "Walls",
    "Two pieces closer together than the attacker is wide are a wall. The tip must reach the shortest line between them, unless that line passes through a piece.",
  ],
  ["Crash", "If you shift a piece on the table, put it back and give the piece in your hand to an opponent."],
  [
    "Icehouse",
    "Anyone with fewer than 8 pieces on their pad and no un-iced defender is caught by a call of “Icehouse”. They score 0, and the caller takes their pad's pieces. A wrong call costs a piece.",
  ],
  [
    "Score",
    "When the pads are empty or time is up, count the pips of your un-iced defenders, and of your attackers on iced ones. The most wins.",
  ],
];

export function Summary(): ReactElement {
  return (
    <Paper className={styles.summary}>
      <h2>Icehouse on one page</h2>
      <Terms of={SUMMARY} />
      <Figures of={["draw", "iced", "overIced", "blocked", "walled", "breached"]} />
      <Credits authors={AUTHORS} />
    </Paper>
  );
}
