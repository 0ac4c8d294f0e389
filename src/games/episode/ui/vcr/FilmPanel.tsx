import { Film } from "lucide-react";
import type { ReactElement } from "react";
import { classes } from "../../../../ui/classes.ts";
import { FileButton } from "../../../../ui/files.tsx";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import type { Slot } from "./slot.ts";
import { Trouble } from "./Trouble.tsx";
import styles from "./Vcr.module.css";

interface Props {
  readonly slot: Slot;
  /** Is handed the element in which the projector shows what it knows. */
  onShelf(shelf: HTMLElement | null): void;
}

/** For the host and a paired TV: where the video file goes in. */
export function FilmPanel({ slot, onShelf }: Props): ReactElement {
  const { view, isTv } = useTable();
  const again = view.clock.film > 0 ? " again" : "";
  const instead = view.projector === null ? "" : " instead";
  const invitation = isTv ? `Pick the video file${again}` : `Play the video on this device${instead}`;
  return (
    <section className={classes(shared.panel, styles.film)} aria-label="The video file">
      {slot.reel && <div ref={onShelf} className={styles.shelf} />}
      {slot.problem && <Trouble text={slot.problem} />}
      <FileButton
        accept="video/*,.mkv"
        tone={view.projector === null && isTv ? "primary" : "plain"}
        onFile={slot.insert}
      >
        <Film aria-hidden /> {slot.reel ? "Another video file" : invitation}
      </FileButton>
      {view.projector === null && <p className={shared.hint}>The file never leaves this device.</p>}
    </section>
  );
}
