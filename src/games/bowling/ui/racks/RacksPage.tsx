import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../../../../ui/Button.tsx";
import { Page, Panel } from "../../../../ui/Page.tsx";
import { ShelfStatus } from "../../../../ui/shelves/ShelfStatus.tsx";
import { toast } from "../../../../ui/toast.tsx";
import { useUsualKit } from "../../../../ui/usual-kit.ts";
import { kitSchema } from "../../rules/actions.ts";
import { GALLERY, gradeOf } from "../../rules/gallery.ts";
import type { Rack } from "../../rules/pins.ts";
import { rackFaults } from "../../rules/rack-faults.ts";
import { RackCard } from "./RackCard.tsx";
import { RackEditor } from "./RackEditor.tsx";
import styles from "./Racks.module.css";
import { isSameRack, MOST_RACKS, useRacks } from "./useRacks.ts";

const COLOUR = "orange";

export default function RacksPage(): ReactElement {
  const { shelf, mine, signatures } = useRacks();
  const [usualKit, setUsualKit] = useUsualKit("bowling");
  const [editing, setEditing] = useState<{ readonly rack: Rack; readonly isMine: boolean }>();

  const open = (rack: Rack): void => {
    const isMine = mine.includes(rack);
    if (isMine || mine.length < MOST_RACKS) setEditing({ rack, isMine });
    else toast(`A profile holds up to ${MOST_RACKS} racks. Delete one first.`, "bad");
  };
  const save = async (made: Rack): Promise<void> => {
    const replacing = editing?.isMine ? editing.rack : undefined;
    if (!(await shelf.save(made, replacing))) return;
    // The rack that this person brings to their games is a copy, which would not follow the change by itself.
    const usual = kitSchema.safeParse(usualKit).data?.rack;
    if (replacing && usual && isSameRack(usual, replacing)) setUsualKit({ rack: made });
    setEditing(undefined);
  };
  const cards = (racks: readonly Rack[]): ReactElement => (
    <div className={styles.cards}>
      {[...racks.entries()].map(([place, rack]) => (
        <div key={place} className={styles.shelved}>
          <RackCard
            rack={rack}
            colour={COLOUR}
            note={rackFaults(rack)[0]?.rule ?? gradeOf(rack)}
            onClick={() => open(rack)}
          />
          {racks === mine && (
            <IconButton label={`Delete ${rack.name}`} onClick={() => shelf.remove(rack)}>
              <Trash2 />
            </IconButton>
          )}
        </div>
      ))}
    </div>
  );
  return (
    <Page title="Bowling racks">
      <p>
        In a casual game you bowl at a rack of your own: all 15 pins upright on the pad, each touching another, with at
        most one tree. Pick it in the lobby, or in practice.
      </p>
      <Panel title="Yours">
        <ShelfStatus shelf={shelf} />
        {mine.length > 0 && cards(mine)}
        {shelf.items?.length === 0 && <p>None yet. Open one below and make it your own.</p>}
      </Panel>
      <Panel title="The gallery">
        <p>Some racks are much easier to strike than others, so each has its own personal best.</p>
        {cards(GALLERY)}
      </Panel>
      {signatures.length > 0 && <Panel title="Your Icehouse signatures">{cards(signatures)}</Panel>}
      {editing && (
        <RackEditor
          start={GALLERY.includes(editing.rack) ? { ...editing.rack, name: "" } : editing.rack}
          colour={COLOUR}
          onSave={save}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
