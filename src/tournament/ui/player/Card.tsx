import { type ReactElement, type ReactNode, useEffect } from "react";
import { announce } from "../../../ui/toast.tsx";
import parts from "../parts.module.css";
import styles from "./Card.module.css";

interface Props {
  readonly above: string;
  readonly title: string;
  readonly isCalled?: boolean;
  readonly children: ReactNode;
}

/** Where a player stands now. Others' doings change it, so each change is read to a screen reader. */
export function Card({ above, title, isCalled, children }: Props): ReactElement {
  useEffect(() => announce(isCalled ? `Your game is at ${title}.` : `${title}.`), [title, isCalled]);
  return (
    <>
      <section className={styles.card} data-called={isCalled || undefined} aria-label="Your next game">
        <p className={parts.muted}>{above}</p>
        <h2>{title}</h2>
        {children}
      </section>
      {isCalled && <div key={title} className={styles.beacon} data-call={`Your game is at ${title}`} aria-hidden />}
    </>
  );
}
