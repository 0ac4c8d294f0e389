import type { ReactElement } from "react";
import type { Colour } from "../../../../kernel/seats.ts";
import { Button } from "../../../../ui/Button.tsx";
import type { Rack } from "../../rules/pins.ts";
import { RackPicture } from "./RackPicture.tsx";
import styles from "./Racks.module.css";

interface Props {
  readonly rack: Rack;
  readonly colour: Colour;
  readonly note?: string | undefined;
  readonly isPicked?: boolean;
  onClick(): void;
}

export function RackCard({ rack, colour, note, isPicked, onClick }: Props): ReactElement {
  return (
    <Button className={styles.card} aria-pressed={isPicked} onClick={onClick}>
      <RackPicture rack={rack} colour={colour} />
      <bdi>{rack.name}</bdi>
      {note && <small>{note}</small>}
    </Button>
  );
}
