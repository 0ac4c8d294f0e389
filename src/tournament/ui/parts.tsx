import { type FormEvent, type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import styles from "./parts.module.css";

/** Something that a referee should deal with, and perhaps the button that does. */
export function Warning({ action, children }: { action?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={styles.warning} role="status">
      <p className={styles.grow}>{children}</p>
      {action}
    </div>
  );
}

export function Tag({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <>
      {" "}
      <span className={styles.tag}>{children}</span>
    </>
  );
}

/** A form that never leaves the page. */
export function Form(props: {
  readonly id?: string;
  readonly className?: string | undefined;
  readonly children: ReactNode;
  onSubmit(): void;
}): ReactElement {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form id={props.id} className={props.className ?? styles.stack} onSubmit={submit}>
      {props.children}
    </form>
  );
}

/** The start of a long list, and the button that shows more. */
export function useFirstFew<Item>(items: readonly Item[], few: number): [readonly Item[], ReactNode] {
  const [count, setCount] = useState(few);
  // The button would take as much room as a last item or two.
  const shown = items.length <= count + 2 ? items : items.slice(0, count);
  const hidden = items.length - shown.length;
  const more = hidden > 0 && (
    <Button tone="quiet" onClick={() => setCount(count * 4)}>
      Show more ({hidden})
    </Button>
  );
  return [shown, more];
}
