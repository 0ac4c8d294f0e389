import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import type { KitProps, OptionsProps } from "../../../ui/game-pages.ts";
import { kitSchema } from "../rules/actions.ts";
import { CROSS, gradeOf } from "../rules/gallery.ts";
import { allowsOwnRacks, type Options } from "../rules/options.ts";
import type { Rack } from "../rules/pins.ts";
import { RackPicker } from "./racks/RackPicker.tsx";
import { RackPicture } from "./racks/RackPicture.tsx";
import styles from "./racks/Racks.module.css";

export function KitPicker({ options, seat, onChange }: KitProps<Options>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!allowsOwnRacks(options)) return null;
  const rack = kitSchema.safeParse(seat.kit).data?.rack ?? CROSS;
  const grade = gradeOf(rack);
  const pick = (picked: Rack): void => {
    onChange({ rack: picked });
    setOpen(false);
  };
  return (
    <>
      <Button className={styles.kit} onClick={() => setOpen(true)}>
        <RackPicture rack={rack} colour={seat.colour} />
        Rack: {rack.name}
        {grade && ` (${grade.toLowerCase()})`}
      </Button>
      {isOpen && (
        <Dialog title={`${seat.name}'s rack`} onClose={() => setOpen(false)}>
          <RackPicker label="Pick one" colour={seat.colour} rack={rack} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}

const PIN_COUNTS: Readonly<Record<string, string>> = {
  "5L5M5S": "A whole stash",
  "3L3M3S": "Three of each size",
  "2L2M2S": "Two of each size",
  "10S": "Ten small pins",
};

/** Other counts can be set through the API, and are shown as they were written. */
export function MoreOptions({ options, onChange }: OptionsProps<Options>): ReactElement | null {
  if (options.tournament) return null;
  const choices = Object.entries({ [options.rack]: options.rack, ...PIN_COUNTS }).map(([value, label]) => ({
    value,
    label,
  }));
  return (
    <Select
      label="Pins"
      value={options.rack}
      choices={choices}
      disabled={!onChange}
      onChange={(rack: string) => onChange?.({ rack })}
    />
  );
}
