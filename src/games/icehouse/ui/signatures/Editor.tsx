import { Hand as HandIcon, Trash2 } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { NAME_LIMIT } from "../../../../kernel/typed-text.ts";
import { type Signature, signatureSchema } from "../../../../pyramids/signature.ts";
import { SIZES } from "../../../../pyramids/sizes.ts";
import { Button } from "../../../../ui/Button.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import { toast } from "../../../../ui/toast.tsx";
import { counted } from "../../../../ui/words.ts";
import { OPEN_SURFACE, PAD } from "../../rules/geometry/surface.ts";
import { Board, focusBoard } from "../board/Board.tsx";
import { Extra, Row, Workbench } from "../board/Workbench.tsx";
import { Mat, SignatureOnPad } from "../draw/Felt.tsx";
import { HandRow, Status, Tool } from "../hand/Controls.tsx";
import { bodyAt, type Reach } from "../hand/hand.ts";
import { KeyGuide, useBoardKeys } from "../hand/keys.tsx";
import { Stash } from "../hand/Stash.tsx";
import { useHand, useReach } from "../hand/useHand.ts";
import { added, groundOf, lifted, previewIn, topOf, unplaced } from "./arranging.ts";
import styles from "./Signatures.module.css";

const COLOUR = "blue";
const FRAME = { x: 0, y: 0, width: PAD.width + 44, height: PAD.depth + 60, facing: 90 };

export function Editor({
  from,
  onSave,
}: {
  readonly from: Signature;
  onSave(signature: Signature): void;
}): ReactElement {
  const [name, setName] = useState(from.name);
  const [pieces, setPieces] = useState(from.pieces);
  const hand = useHand();
  const reach = useMemo((): Reach => {
    const bodies = groundOf(pieces, COLOUR);
    return {
      field: { surface: OPEN_SURFACE, bodies, walls: "none" },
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
    focusBoard();
  };
  const save = (): void => {
    const signature = signatureSchema.safeParse({ name, pieces });
    if (left > 0) toast(`A signature uses the whole stash. Place ${counted(left, "more piece")}.`);
    else if (!signature.success) toast("Give it a name first.");
    else onSave(signature.data);
  };
  useBoardKeys(hand, heaps, drop);

  const words =
    left > 0
      ? `Place ${counted(left, "more piece")}. Tap one on the pad to move it.`
      : "All fifteen are placed. Tap one to move it.";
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
      <Status hand={hand} idle={{ words, tone: "plain" }} />
      <Row>
        <Stash hand={hand} heaps={heaps} whenEmpty="" />
      </Row>
      <HandRow hand={hand} onDrop={drop} cancel="Take it off the pad">
        <Tool label="Lift the last" isDim={pieces.length === 0} onClick={() => lift(pieces.length - 1)}>
          <HandIcon />
        </Tool>
        <Tool label="Clear" isDim={pieces.length === 0} onClick={() => setPieces([])}>
          <Trash2 />
        </Tool>
      </HandRow>
      <Extra>
        <KeyGuide />
      </Extra>
    </>
  );
  return (
    <Workbench top={top} dock={dock}>
      <Board
        hand={hand}
        frame={FRAME}
        label="Your pad"
        onDrop={drop}
        onTap={(point, slop) => {
          const body = bodyAt(reach.field.bodies, point, slop);
          if (body) lift(topOf(pieces, Number(body.piece.id)));
        }}
      >
        <Mat colour={COLOUR} />
        <SignatureOnPad signature={{ name, pieces }} colour={COLOUR} />
      </Board>
    </Workbench>
  );
}
