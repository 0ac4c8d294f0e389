import type { ReactElement } from "react";
import { Credits } from "../../../../ui/manual/Credits.tsx";
import { Paragraphs } from "../../../../ui/manual/Paragraphs.tsx";
import { Paper } from "../../../../ui/manual/Print.tsx";
import { AUTHORS, BASE_GAME } from "./chapters.tsx";
import { Odds, Speeds } from "./Figures.tsx";
import styles from "./Manual.module.css";

export function Summary(): ReactElement {
  return (
    <Paper>
      <h2>The Episode Game on one page</h2>
      <div className={styles.summary}>
        {BASE_GAME.map(({ title, paragraphs }) => (
          <section key={title}>
            <h3>{title}</h3>
            <Paragraphs of={paragraphs} />
          </section>
        ))}
        <Speeds />
        <Odds />
      </div>
      <Credits authors={AUTHORS} />
    </Paper>
  );
}
