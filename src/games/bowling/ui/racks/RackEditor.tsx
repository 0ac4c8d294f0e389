import { Magnet, RotateCcw, RotateCw, Undo2 } from "lucide-react";
import { type ReactElement, useId, useState } from "react";
import type { Colour } from "../../../../kernel/seats.ts";
import { NAME_LIMIT, nameSchema } from "../../../../kernel/typed-text.ts";
import { Button, IconButton } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import type { Rack } from "../../rules/pins.ts";
import { describeFault, rackFaults } from "../../rules/rack-faults.ts";
import { Board, TURN } from "./Board.tsx";
import styles from "./Racks.module.css";
import { madeUp, snappedTo, turnedBy } from "./snap.ts";

interface Props {
  readonly start: Rack;
  readonly colour: Colour;
  onSave(rack: Rack): void;
  onClose(): void;
}

export function RackEditor({ start, colour, onSave, onClose }: Props): ReactElement {
  const [name, setName] = useState(start.name);
  const [steps, setSteps] = useState([madeUp(start.pieces)]);
  const [selected, setSelected] = useState<number>();
  const help = useId();
  const pieces = steps.at(-1) ?? start.pieces;
  const rack = { name: nameSchema.safeParse(name).data ?? "My rack", pieces };
  const faults = rackFaults(rack);

  const change = (next: Rack["pieces"], isNewStep = true): void =>
    setSteps((all) => [...(isNewStep ? all : all.slice(0, -1)), next]);
  const piece = selected === undefined ? undefined : pieces[selected];
  const tool = (use: (id: number) => Rack["pieces"]): object => ({
    tone: "plain",
    disabled: !piece,
    onClick: () => selected !== undefined && change(use(selected)),
  });
  const actions = (
    <Button tone="primary" disabled={faults.length > 0} onClick={() => onSave(rack)}>
      Save rack
    </Button>
  );
  const isEdited = steps.length > 1 || name !== start.name;
  return (
    <Dialog title="Set a rack" wide onClose={onClose} unsaved={isEdited} actions={actions}>
      <div className={styles.editor}>
        <Board
          rack={rack}
          colour={colour}
          lit={faults.flatMap(({ pins }) => pins)}
          selected={selected}
          helpId={help}
          onSelect={setSelected}
          onChange={change}
        />
        <div className={styles.tools}>
          <div className={styles.verdict} role="status" data-bad={faults.length > 0 || undefined}>
            {faults.map((fault) => (
              <p key={fault.code}>{describeFault(rack, fault)}.</p>
            ))}
            {faults.length === 0 && <p>A fair rack. Drag pins about; drop one on a larger one to make the tree.</p>}
          </div>
          <div className={styles.row}>
            <IconButton label="Turn the pin left" {...tool((id) => turnedBy(pieces, id, TURN))}>
              <RotateCcw />
            </IconButton>
            <IconButton label="Turn the pin right" {...tool((id) => turnedBy(pieces, id, -TURN))}>
              <RotateCw />
            </IconButton>
            <Button {...tool((id) => (piece ? snappedTo(pieces, id, piece, Infinity) : pieces))}>
              <Magnet aria-hidden /> Snap
            </Button>
            <Button aria-disabled={steps.length === 1} onClick={() => steps.length > 1 && setSteps(steps.slice(0, -1))}>
              <Undo2 aria-hidden /> Undo
            </Button>
          </div>
          <TextField
            label="Name"
            hideLabel
            placeholder="Name your rack"
            value={name}
            maxLength={NAME_LIMIT}
            onChange={setName}
          />
          <p id={help} className={styles.keys}>
            Keys: Tab picks a pin, arrows move it (further with Shift), R turns it, Enter snaps it.
          </p>
        </div>
      </div>
    </Dialog>
  );
}
