import type { ComponentProps, MouseEventHandler, ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import styles from "./Button.module.css";
import { classes } from "./classes.ts";

interface Look {
  /** One primary button to a screen: the thing to do next. */
  readonly tone?: "plain" | "primary" | "quiet" | "danger";
  readonly large?: boolean;
  readonly className?: string | undefined;
}

function dress({ tone = "plain", large = false, className }: Look): string {
  return classes(styles.button, styles[tone], large && styles.large, className);
}

export function Button({ tone, large, className, ...rest }: Look & ComponentProps<"button">): ReactElement {
  return <button type="button" className={dress({ tone, large, className })} {...rest} />;
}

/** A button with only an icon. `label` is its name and its tooltip. */
export function IconButton(props: Look & ComponentProps<"button"> & { readonly label: string }): ReactElement {
  const { label, tone = "quiet", className, ...rest } = props;
  return <Button tone={tone} className={classes(styles.icon, className)} aria-label={label} title={label} {...rest} />;
}

interface LinkProps extends Look {
  readonly href: string;
  readonly children: ReactNode;
  readonly onClick?: MouseEventHandler | undefined;
}

/** A link to one of our pages, dressed as a button. */
export function LinkButton(props: LinkProps): ReactElement {
  return (
    <Link href={props.href} className={dress(props)} onClick={props.onClick}>
      {props.children}
    </Link>
  );
}
