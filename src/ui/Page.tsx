import { ArrowLeft } from "lucide-react";
import type { MouseEvent, ReactElement, ReactNode } from "react";
import { useLocation } from "wouter";
import { LinkButton } from "./Button.tsx";
import { HOME } from "./base.ts";
import { classes } from "./classes.ts";
import { goBack } from "./history.ts";
import { useTitle } from "./hooks.ts";
import styles from "./Page.module.css";

interface Props {
  readonly title: string;
  /** The arrow returns to where one came from. On a page opened by its link it leads here, or else home. */
  readonly back?: string;
  /** The arrow always leads here: for one of several tabs or steps, which it should not walk back through. */
  readonly up?: string;
  /** Fills the window and does not scroll, for a board. Otherwise it is a centred column. */
  readonly fill?: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of any page that is not a table. */
export function Page({ title, back = HOME, up, fill = false, actions, children }: Props): ReactElement {
  useTitle(title);
  const [, navigate] = useLocation();
  const retrace = (click: MouseEvent): void => {
    click.preventDefault();
    goBack(() => navigate(back, { replace: true }));
  };
  return (
    <div className={classes(styles.page, fill && styles.fill)}>
      <header className={styles.bar}>
        <LinkButton
          href={up ?? back}
          onClick={up === undefined ? retrace : undefined}
          tone="quiet"
          className={styles.back}
        >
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
