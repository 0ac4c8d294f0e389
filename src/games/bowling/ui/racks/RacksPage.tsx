import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../../../../ui/Button.tsx";
import { Confirm } from "../../../../ui/Dialog.tsx";
import { Page, Panel } from "../../../../ui/Page.tsx";
import { toast } from "../../../../ui/toast.tsx";
import { GALLERY, gradeOf } from "../../rules/gallery.ts";
import type { Rack } from "../../rules/pins.ts";
import { rackFaults } from "../../rules/rack-faults.ts";
import { RackCard } from "./RackCard.tsx";
import { RackEditor } from "./RackEditor.tsx";
import styles from "./Racks.module.css";
import { MOST_RACKS, useRacks } from "./useRacks.ts";

const COLOUR = "orange";

export default function RacksPage(): ReactElement {
  const { mine, signatures, keep } = useRacks();
  const [editing, setEditing] = useState<Rack>();
  const [dropping, setDropping] = useState<Rack>();

  const open = (rack: Rack): void => {
    if (!keep) toast("Your profile has not loaded yet.", "bad");
    else if (mine.includes(rack) || mine.length < MOST_RACKS) setEditing(rack);
    else toast(`A profile holds up to ${MOST_RACKS} racks. Delete one first.`, "bad");
  };
  const save = (made: Rack): void => {
    keep?.(editing && mine.includes(editing) ? mine.map((rack) => (rack === editing ? made : rack)) : [made, ...mine]);
    toast(`Saved. Pick "${made.name}" in a lobby, or in practice.`, "good");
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
            <IconButton label={`Delete ${rack.name}`} onClick={() => setDropping(rack)}>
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
        most one tree.
      </p>
      <Panel title="Yours">
        {mine.length > 0 ? cards(mine) : <p>None yet. Open one below and make it your own.</p>}
      </Panel>
      <Panel title="The gallery">
        <p>Some racks are much easier to strike than others, so each has its own personal best.</p>
        {cards(GALLERY)}
      </Panel>
      {signatures.length > 0 && <Panel title="Your Icehouse signatures">{cards(signatures)}</Panel>}
      {editing && (
        <RackEditor
          start={GALLERY.includes(editing) ? { ...editing, name: "" } : editing}
          colour={COLOUR}
          onSave={save}
          onClose={() => setEditing(undefined)}
        />
      )}
      {dropping && (
        <Confirm
          title="Delete this rack?"
          confirm="Delete"
          onConfirm={() => keep?.(mine.filter((rack) => rack !== dropping))}
          onClose={() => setDropping(undefined)}
        >
          {dropping.name} will be gone from your profile.
        </Confirm>
      )}
    </Page>
  );
}
