import { Pencil } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Colour } from "../../../../kernel/seats.ts";
import { Button } from "../../../../ui/Button.tsx";
import { ShelfStatus } from "../../../../ui/shelves/ShelfStatus.tsx";
import { toast } from "../../../../ui/toast.tsx";
import { GALLERY, gradeOf } from "../../rules/gallery.ts";
import type { Rack } from "../../rules/pins.ts";
import { rackFaults } from "../../rules/rack-faults.ts";
import { RackCard } from "./RackCard.tsx";
import { RackEditor } from "./RackEditor.tsx";
import styles from "./Racks.module.css";
import { isSameRack, MOST_RACKS, useRacks } from "./useRacks.ts";

interface Props {
  readonly label: string;
  readonly colour: Colour;
  readonly rack: Rack;
  onPick(rack: Rack): void;
}

/** The gallery, this person's racks and their signatures. One that is no fair rack opens in the editor. */
export function RackPicker({ label, colour, rack, onPick }: Props): ReactElement {
  const { shelf, mine, signatures } = useRacks();
  const [editing, setEditing] = useState<Rack>();
  const save = (made: Rack): void => {
    if (mine.length < MOST_RACKS) void shelf.save(made);
    else toast(`Your profile holds ${MOST_RACKS} racks already, so this one is for this game only.`);
    onPick(made);
    setEditing(undefined);
  };
  return (
    <fieldset className={styles.picker}>
      <legend>{label}</legend>
      <ShelfStatus shelf={shelf} />
      <div className={styles.cards}>
        {[...[...mine, ...GALLERY, ...signatures].entries()].map(([place, each]) => {
          const isFair = rackFaults(each).length === 0;
          const note = signatures.includes(each) ? `Signature${isFair ? "" : ": needs mending"}` : gradeOf(each);
          const choose = (): void => (isFair ? onPick(each) : setEditing(each));
          return (
            <RackCard
              key={place}
              rack={each}
              colour={colour}
              note={note}
              isPicked={isSameRack(each, rack)}
              onClick={choose}
            />
          );
        })}
      </div>
      <Button onClick={() => setEditing({ ...rack, name: "" })}>
        <Pencil aria-hidden /> Set your own
      </Button>
      {editing && <RackEditor start={editing} colour={colour} onSave={save} onClose={() => setEditing(undefined)} />}
    </fieldset>
  );
}
