import { Download, FolderOpen, Link2, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { SIZES } from "../../../../pyramids/sizes.ts";
import { Button } from "../../../../ui/Button.tsx";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { download } from "../../../../ui/files.tsx";
import { copyText, shareableUrl } from "../../../../ui/links.ts";
import { Page } from "../../../../ui/Page.tsx";
import { toast } from "../../../../ui/toast.tsx";
import { explainer } from "../../position/explain.ts";
import { PIECE_LIMIT, writePosition } from "../../position/file.ts";
import { analysisPath } from "../../position/link.ts";
import { layOut } from "../../rules/geometry/layout.ts";
import { OPEN_SURFACE } from "../../rules/geometry/surface.ts";
import { verdictsOf } from "../../rules/judge.ts";
import { PIECE_COLOURS, type Piece, type PieceColour } from "../../rules/pieces.ts";
import { Board } from "../board/Board.tsx";
import { focusBoard } from "../board/focus.ts";
import { Extra, Row, Workbench } from "../board/Workbench.tsx";
import { Chosen, Fortresses, Reasons } from "../coach/Marks.tsx";
import { PieceCard, titleOf } from "../coach/PieceCard.tsx";
import { useShelters } from "../coach/useShelters.ts";
import { Grid } from "../draw/Felt.tsx";
import { Pieces } from "../draw/Pieces.tsx";
import { HandRow, Status, Tool } from "../hand/Controls.tsx";
import type { Reach } from "../hand/hand.ts";
import { KeyGuide, useHandKeys } from "../hand/keys.tsx";
import { previewOn } from "../hand/preview.ts";
import { Stash } from "../hand/Stash.tsx";
import { useChoice } from "../hand/useChoice.ts";
import { useHand, useHeld, useReach } from "../hand/useHand.ts";
import { ListButton } from "../list/ListButton.tsx";
import { type Entry, PieceList } from "../list/PieceList.tsx";
import styles from "./Analysis.module.css";
import { usePosition } from "./usePosition.ts";
import { disagreement, useJudgements, WallRules } from "./WallRules.tsx";

const IDLE = {
  words: "Pick a colour and a size to add a piece. Tap a piece to judge it, or move it.",
  tone: "plain",
} as const;

export default function AnalysisPage(): ReactElement {
  const { position, frame, change, undo, open } = usePosition();
  const [colour, setColour] = useState<PieceColour>("red");
  const hand = useHand();
  // A piece that is being moved stays in the position until it is dropped, so that putting it back loses nothing.
  const heldId = useHeld(hand, ({ piece }) => piece.id);
  const rest = useMemo(
    () => ({ ...position, pieces: position.pieces.filter(({ id }) => id !== heldId) }),
    [position, heldId],
  );
  const layout = useMemo(() => layOut(rest), [rest]);
  const verdicts = useMemo(() => verdictsOf(layout), [layout]);
  const reach = useMemo((): Reach => {
    const preview = (piece: Piece) => previewOn(layout, OPEN_SURFACE, "practice", piece);
    return { field: { ...layout, surface: OPEN_SURFACE }, preview, mayLay: () => true };
  }, [layout]);
  useReach(hand, reach);
  const { chosen, choose, chooseAt } = useChoice(hand, layout.bodies);
  const shelters = useShelters(reach.field, verdicts, true);
  const judgements = useJudgements(rest);

  const freshId = nextId(position.pieces);
  const heaps = SIZES.map((size) => ({ top: { id: freshId, colour, size } }));
  const drop = (): void => {
    const preview = hand.held.get()?.preview;
    if (!preview?.canDrop) return;
    if (rest.pieces.length >= PIECE_LIMIT) toast(`A position holds at most ${PIECE_LIMIT} pieces.`, "bad");
    else change({ ...position, pieces: [...rest.pieces, preview.piece] });
    hand.putBack();
  };
  const remove = ({ id }: Piece): void =>
    change({ ...position, pieces: position.pieces.filter((piece) => piece.id !== id) });
  const move = (piece: Piece): void => {
    hand.offer(piece);
    focusBoard();
  };
  const chooseNext = (): void => {
    const at = rest.pieces.findIndex(({ id }) => id === chosen?.body.piece.id);
    choose(rest.pieces[(at + 1) % rest.pieces.length]?.id);
  };
  const paint = (picked: PieceColour): void => {
    setColour(picked);
    const held = hand.held.get()?.piece;
    if (held) hand.take({ ...held, colour: picked });
  };
  const picker = useRef<HTMLInputElement>(null);
  const piece = chosen?.body.piece;
  useHandKeys(hand, heaps, drop, {
    n: chooseNext,
    m: piece && (() => move(piece)),
    delete: piece && (() => remove(piece)),
  });

  const dock = (
    <>
      <Status hand={hand} idle={IDLE} />
      <fieldset className={styles.colours} aria-label="Colour">
        {PIECE_COLOURS.map((one) => (
          <Button
            key={one}
            aria-pressed={one === colour}
            title={`${one} ${PAINTS[one].markName}`}
            onClick={() => paint(one)}
          >
            <ColourMark colour={one} />
          </Button>
        ))}
      </fieldset>
      <Row>
        <Stash hand={hand} heaps={heaps} />
      </Row>
      <HandRow hand={hand} onDrop={drop}>
        <Tool label="Open" onClick={() => picker.current?.click()}>
          <FolderOpen />
        </Tool>
        <Tool label="Save" onClick={() => download("position.json", writePosition(position))}>
          <Download />
        </Tool>
        <Tool label="Copy link" onClick={() => copyText(shareableUrl(analysisPath(position)))}>
          <Link2 />
        </Tool>
        <Tool label="Clear" onClick={() => change({ ...position, pieces: [] })}>
          <Trash2 />
        </Tool>
        <Tool label="Undo" isDim={!undo} onClick={() => undo?.()}>
          <Undo2 />
        </Tool>
      </HandRow>
      <Extra>
        <KeyGuide
          more={[
            ["A", "attack the next enemy"],
            ["N", "next piece"],
            ["M", "move it"],
            ["Delete", "remove it"],
          ]}
        />
      </Extra>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".json,application/json,text/plain"
        onChange={({ target }) => open(target)}
      />
    </>
  );
  const entryOf = (one: Piece): Entry => ({
    piece: one,
    title: `${titleOf(one, verdicts[one.id], shelters.get(one.id))} (${one.id})`,
    deeds: [{ verb: "Show", act: () => choose(one.id) }],
  });
  const card = chosen && piece && (
    <PieceCard
      piece={piece}
      verdict={verdicts[piece.id]}
      why={`${explainer(layout, verdicts)(piece)} ${disagreement(judgements, position.walls, piece.id)}`}
      shelter={shelters.get(piece.id)}
      isAtTop={chosen.isLow}
      onClose={() => choose(undefined)}
    >
      <div className={styles.edits}>
        <Button onClick={() => move(piece)}>Move</Button>
        <Button onClick={() => remove(piece)}>Remove</Button>
      </div>
    </PieceCard>
  );
  const top = (
    <>
      <WallRules judgements={judgements} walls={position.walls} onChange={(walls) => change({ ...position, walls })} />
      {rest.pieces.length > 0 && (
        <Extra>
          <div className={styles.roll}>
            <PieceList entries={rest.pieces.map(entryOf)} up={frame.facing} />
          </div>
        </Extra>
      )}
    </>
  );
  return (
    <Page title="Analysis board" fill>
      <Workbench top={top} dock={dock}>
        <Board
          hand={hand}
          frame={frame}
          label="The position. Press N to go through its pieces."
          overlay={card}
          tools={<ListButton up={frame.facing} entries={() => rest.pieces.map(entryOf)} />}
          onTap={chooseAt}
          onDrop={drop}
        >
          <Grid />
          <Pieces layout={layout} verdicts={verdicts} />
          <Fortresses bodies={layout.bodies.filter((body) => shelters.get(body.piece.id)?.kind === "fortress")} />
          {chosen && <Reasons field={reach.field} body={chosen.body} shelter={shelters.get(chosen.body.piece.id)} />}
          {chosen && <Chosen body={chosen.body} />}
        </Board>
      </Workbench>
    </Page>
  );
}

/** The lowest number that no piece has. */
function nextId(pieces: readonly Piece[]): string {
  const taken = new Set(pieces.map(({ id }) => id));
  let number = 1;
  while (taken.has(String(number))) number++;
  return String(number);
}
