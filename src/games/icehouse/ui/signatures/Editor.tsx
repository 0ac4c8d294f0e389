import { Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useMemo, useState, useTransition } from "react";
import { NAME_LIMIT } from "../../../../kernel/typed-text.ts";
import { type Signature, signatureSchema } from "../../../../pyramids/signature.ts";
import { SIZES } from "../../../../pyramids/sizes.ts";
import { Button } from "../../../../ui/Button.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import { focusHome } from "../../../../ui/focus.ts";
import { LeaveGuard } from "../../../../ui/LeaveGuard.tsx";
import { toast } from "../../../../ui/toast.tsx";
import { counted } from "../../../../ui/words.ts";
import { capitalised, kindName } from "../../position/explain.ts";
import { OPEN_SURFACE, PAD } from "../../rules/geometry/surface.ts";
import { Board } from "../board/Board.tsx";
import { BoardLayout, Extra, Row } from "../board/BoardLayout.tsx";
import { Mat, SignatureOnPad } from "../draw/StashPad.tsx";
import { HandRow, Status, Tool } from "../hand/Controls.tsx";
import { bodyAt, type Reach } from "../hand/hand.ts";
import { KeyGuide, useHandKeys } from "../hand/keys.tsx";
import { Stash } from "../hand/Stash.tsx";
import { useHand, useReach } from "../hand/useHand.ts";
import { ListButton } from "../list/ListButton.tsx";
import type { Entry } from "../list/PieceList.tsx";
import { added, groundOf, lifted, previewIn, topOf, unplaced } from "./arranging.ts";
import styles from "./Signatures.module.css";

const COLOUR = "blue";
const FRAME = { x: 0, y: 0, width: PAD.width + 44, height: PAD.depth + 60, facing: 90 };

interface Props {
  readonly from: Signature;
  onSave(signature: Signature): Promise<void>;
}

export function Editor({ from, onSave }: Props): ReactElement {
  const [name, setName] = useState(from.name);
  const [past, setPast] = useState([from.pieces]);
  const pieces = past.at(-1) ?? from.pieces;
  const setPieces = (changed: Signature["pieces"]): void => setPast([...past, changed]);
  const clear = (): void => (pieces.length > 0 ? setPieces([]) : undefined);
  const undo = (): void => setPast(past.slice(0, Math.max(1, past.length - 1)));
  const hand = useHand();
  const reach = useMemo((): Reach => {
    const bodies = groundOf(pieces, COLOUR);
    return {
      field: { surface: OPEN_SURFACE, bodies, aims: [], walls: "none" },
      preview: (piece) => previewIn(bodies, piece),
      mayLay: () => true,
    };
  }, [pieces]);
  useReach(hand, reach);

  const all = SIZES.map((size) => ({
    top: { id: "held", colour: COLOUR, size } as const,
    count: unplaced(pieces, size),
  }));
  const heaps = all.filter(({ count }) => count > 0);
  const left = heaps.reduce((sum, { count }) => sum + count, 0);
  const drop = (): void => {
    const preview = hand.held.get()?.preview;
    if (!preview?.canDrop) return;
    setPieces(added(pieces, preview.piece));
    hand.putBack();
  };
  const lift = (index: number): void => {
    const piece = pieces[index];
    if (!piece) return;
    const { size, stance, x, y, heading } = piece;
    setPieces(lifted(pieces, index));
    hand.offer({ id: "held", colour: COLOUR, size, stance, x, y, heading });
    focusHome();
  };
  const entries = (): Entry[] =>
    pieces.flatMap((placed, index) => {
      if (topOf(pieces, index) !== index) return [];
      const piece = { ...placed, id: String(index), colour: COLOUR } as const;
      const title = `${capitalised(kindName(piece))}, ${placed.on === undefined ? placed.stance : "on top of a tree"}`;
      return [{ piece, title, deeds: [{ verb: "Lift", act: () => lift(index) }] }];
    });
  const [isSaving, startSaving] = useTransition();
  const save = (): void => {
    const signature = signatureSchema.safeParse({ name, pieces });
    if (left > 0) toast(`A signature uses the whole stash. Place ${counted(left, "more piece")}.`);
    else if (!signature.success) toast("Give it a name first.");
    else if (!isSaving) startSaving(() => onSave(signature.data));
  };
  useHandKeys(hand, heaps, drop);

  const top = (
    <div className={styles.naming}>
      <TextField label="Name" hideLabel placeholder="Its name" value={name} onChange={setName} maxLength={NAME_LIMIT} />
      <Button tone={left === 0 ? "primary" : "plain"} onClick={save}>
        Save
      </Button>
    </div>
  );
  const dock = (
    <>
      <Status hand={hand} idle={{ words: promptFor(pieces.length, left), tone: "plain" }} />
      <Row>
        <Stash hand={hand} heaps={heaps} whenEmpty="" />
      </Row>
      <HandRow hand={hand} onDrop={drop} cancel="Take it off the pad">
        <Tool label="Clear" isDim={pieces.length === 0} onClick={clear}>
          <Trash2 />
        </Tool>
        <Tool label="Undo" isDim={past.length < 2} onClick={undo}>
          <Undo2 />
        </Tool>
      </HandRow>
      <Extra>
        <KeyGuide />
      </Extra>
    </>
  );
  return (
    <BoardLayout top={top} dock={dock}>
      <LeaveGuard unsaved={name !== from.name || pieces !== from.pieces} />
      <Board
        hand={hand}
        frame={FRAME}
        label="Your pad. Press P for a list of its pieces."
        tools={<ListButton up={FRAME.facing} entries={entries} />}
        onDrop={drop}
        onTap={(point, slop) => {
          const body = bodyAt(reach.field.bodies, point, slop);
          if (body) lift(topOf(pieces, Number(body.piece.id)));
        }}
      >
        <Mat colour={COLOUR} />
        <SignatureOnPad signature={{ name, pieces }} colour={COLOUR} />
      </Board>
    </BoardLayout>
  );
}

function promptFor(placed: number, left: number): string {
  if (placed === 0) return "Lay out all fifteen pieces on the pad, in any pattern. They can be stacked into trees.";
  if (left === 0) return "All fifteen are placed. Tap one to move it, or name it and save.";
  return `Place ${counted(left, "more piece")}. Tap one on the pad to move it.`;
}
