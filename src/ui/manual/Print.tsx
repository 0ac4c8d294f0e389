import { Printer } from "lucide-react";
import { type ComponentType, type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../Button.tsx";
import { classes } from "../classes.ts";
import { Choice } from "../fields.tsx";
import { Page } from "../Page.tsx";
import styles from "./Manual.module.css";

interface FrameProps {
  readonly title: string;
  readonly back?: string;
  readonly children: ReactNode;
}

/** A page with a Print button in its bar. */
export function PrintFrame({ title, back, children }: FrameProps): ReactElement {
  const button = (
    <Button tone="primary" onClick={() => window.print()}>
      <Printer aria-hidden /> Print
    </Button>
  );
  return (
    <Page title={title} back={back} actions={button}>
      {children}
    </Page>
  );
}

interface PrintablesProps {
  readonly title: string;
  /** By name. The first is shown first. */
  readonly papers: Readonly<Record<string, ComponentType>>;
}

/** A page that offers several things to print, one at a time. */
export function Printables({ title, papers }: PrintablesProps): ReactElement {
  const choices = Object.keys(papers).map((name) => ({ value: name, label: name }));
  const [chosen, choose] = useState(choices[0]?.value ?? "");
  const Chosen = papers[chosen];
  return (
    <PrintFrame title={title}>
      <PrintControls>
        <Choice<string> label="What to print" choices={choices} value={chosen} onChange={choose} />
      </PrintControls>
      {Chosen && <Chosen />}
    </PrintFrame>
  );
}

/** Fields and notes that stay off the paper. */
export function PrintControls({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.controls}>{children}</div>;
}

interface PaperProps {
  /** It holds drawings measured in millimetres, up to 197 by 265 in all, which a narrow screen shows smaller. */
  readonly trueSize?: boolean;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

/** Black on white, on the screen too. Each starts a new page of A4 or Letter. */
export function Paper({ trueSize, className, children }: PaperProps): ReactElement {
  return (
    <article className={classes(styles.paper, className)} data-true-size={trueSize || undefined}>
      {children}
    </article>
  );
}
