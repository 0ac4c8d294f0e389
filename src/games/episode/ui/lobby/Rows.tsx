import { Plus, Trash2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button, IconButton } from "../../../../ui/Button.tsx";
import styles from "./Rows.module.css";

interface Props<Item> {
  readonly noun: string;
  readonly items: readonly Item[];
  readonly most: number;
  readonly fresh: Item;
  fields(item: Item, change: (item: Item) => void): ReactNode;
  onChange(items: Item[]): void;
}

/** A list whose items can be changed, added and removed. */
export function Rows<Item>({ noun, items, most, fresh, fields, onChange }: Props<Item>): ReactElement {
  return (
    <div className={styles.rows} data-means={items.length}>
      {[...items.entries()].map(([place, item]) => (
        <fieldset key={place} className={styles.row} aria-label={`${noun} ${place + 1}`}>
          <div>{fields(item, (changed) => onChange(items.with(place, changed)))}</div>
          <IconButton label={`Remove ${noun} ${place + 1}`} onClick={() => onChange(items.toSpliced(place, 1))}>
            <Trash2 />
          </IconButton>
        </fieldset>
      ))}
      {items.length < most && (
        <Button onClick={() => onChange([...items, fresh])}>
          <Plus aria-hidden /> Another {noun}
        </Button>
      )}
    </div>
  );
}
