import { ArrowLeft } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { LinkButton } from "./Button.tsx";
import { HOME } from "./base.ts";
import { classes } from "./classes.ts";
import { useTitle } from "./hooks.ts";
import styles from "./Page.module.css";

interface Props {
  readonly title: string;
  /** Where the arrow leads, if not home. */
  readonly back?: string;
  /** Fills the window and does not scroll, for a board. Otherwise it is a centred column. */
  readonly fill?: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of any page that is not a table. */
export function Page({ title, back = HOME, fill = false, actions, children }: Props): ReactElement {
  useTitle(title);
  return (
    <div className={classes(styles.page, fill && styles.fill)}>
      <header className={styles.bar}>
        <LinkButton href={back} tone="quiet" className={styles.back}>
          <ArrowLeft aria-hidden />
          <span className="unseen">Back</span>
        </LinkButton>
        <h1>{title}</h1>
        {actions}
      </header>
      <main className={styles.main} data-own-focus={fill || undefined}>
        {children}
      </main>
    </div>
  );
}

/** A raised box with an optional heading. */
export function Panel(props: {
  readonly title?: string;
  readonly className?: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <section className={classes(styles.panel, props.className)}>
      {props.title && <h2>{props.title}</h2>}
      {props.children}
    </section>
  );
}
