import { Bomb, Flag, Flame, Grab, Lightbulb, List, Snowflake, VenetianMask } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { Refusal } from "../../../../kernel/refusal.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Confirm } from "../../../../ui/Dialog.tsx";
import { toast } from "../../../../ui/toast.tsx";
import type { Action } from "../../rules/actions.ts";
import { no, whyNotAct, whyNotCall } from "../../rules/permits.ts";
import type { Piece } from "../../rules/pieces.ts";
import { capturesFor, meltingPieces, playablePieces, seizablePieces } from "../../rules/standing.ts";
import { playerOf } from "../../rules/state.ts";
import { focusBoard } from "../board/Board.tsx";
import { Extra, Row } from "../board/Workbench.tsx";
import { suggest } from "../coach/hint.ts";
import { HandRow, type Remark, Status, Tool } from "../hand/Controls.tsx";
import type { Hand, Reach } from "../hand/hand.ts";
import { KeyGuide, useBoardKeys } from "../hand/keys.tsx";
import { Stash } from "../hand/Stash.tsx";
import { agreeToEnd, BombDialog, KidnapDialog } from "./Dialogs.tsx";
import styles from "./Dock.module.css";
import { drop, restFor } from "./drop.ts";
import { PieceList } from "./PieceList.tsx";
import { heapsFor } from "./reach.ts";
import { explain } from "./refusals.ts";
import { type Sitting, useTimed } from "./sitting.ts";

interface Props extends Sitting {
  readonly hand: Hand;
  readonly reach: Reach;
  readonly up: number;
  readonly prompt: Remark;
  readonly mayEnd: boolean;
  readonly hint: (() => Promise<Action | undefined>) | undefined;
  why(piece: Piece): string | undefined;
  onChoose(id: string): void;
}

/** A player's pieces, and everything else that they can do. */
export function Dock(props: Props): ReactElement {
  const { table, seat, hand, prompt, mayEnd, hint, onChoose } = props;
  const { view } = table;
  const { options } = view;
  const [dialog, setDialog] = useState<"pieces" | "kidnap" | "bomb" | "end">();
  const close = (): void => setDialog(undefined);
  const isWaiting =
    useTimed(() => whyNotAct(view, seat, table.now()) !== undefined || restFor(hand) > 0) || table.isPaused;
  const mayCall = useTimed(() => whyNotCall(view, seat, table.now()) === undefined);
  const heaps = heapsFor(props);
  const [prey] = capturesFor(view, seat).sort((a, b) => b.size - a.size);
  const mayKidnap = seizablePieces(view, seat).length > 0;
  const hasHints = hint !== undefined;

  // The piece in the hand is still on its pad, so it can be kidnapped, or played by another from the ghost's.
  useEffect(() => {
    const id = hand.held.get()?.piece.id;
    if (id === undefined || playablePieces(view, seat).some((piece) => piece.id === id)) return;
    const twin = playablePieces(view, seat).find((piece) => hand.holdsLike(piece));
    if (twin) hand.take(twin);
    else hand.putBack();
  }, [view, seat, hand]);

  const sayWhyNot = (refusal: Refusal): void => toast(explain(refusal) ?? "");
  const call = (): void => {
    const refusal = whyNotCall(view, seat, table.now());
    if (refusal) sayWhyNot(refusal);
    else void table.act(seat, { type: "call" });
  };
  const kidnap = (): void => {
    if (mayKidnap) setDialog("kidnap");
    else sayWhyNot(no(playerOf(view, seat).isPenalised ? "play-first" : "cannot-kidnap"));
  };
  const askHint = (): void => {
    focusBoard();
    void hint?.().then((action) => suggest(action, view, hand, onChoose));
  };
  const takeSpot = (piece: Piece): void => {
    hand.offer(piece);
    close();
    // After the dialog has handed the focus back.
    requestAnimationFrame(() => requestAnimationFrame(focusBoard));
  };
  const dropIt = (): void => void drop(props, hand);
  useBoardKeys(hand, heaps, dropIt, { p: () => setDialog("pieces"), h: hasHints ? askHint : undefined, I: call });

  return (
    <>
      <Status hand={hand} idle={prompt} />
      <Row>
        <Stash hand={hand} heaps={heaps} />
        <Button className={styles.call} aria-disabled={!mayCall || undefined} onClick={call}>
          <Snowflake aria-hidden />
          Icehouse!
        </Button>
      </Row>
      <HandRow hand={hand} isWaiting={isWaiting} onDrop={dropIt}>
        <Tool
          label="Capture"
          isUrgent={prey !== undefined}
          isDim={!prey}
          onClick={() => (prey ? onChoose(prey.id) : sayWhyNot(no("not-capturable")))}
        >
          <Grab />
        </Tool>
        {meltingPieces(view).length > 0 && (
          <Tool label="Meltdown" isUrgent onClick={() => table.act(seat, { type: "meltdown" })}>
            <Flame />
          </Tool>
        )}
        {options.kidnapper && (
          <Tool label="Kidnap" isUrgent={mayKidnap} isDim={!mayKidnap} onClick={kidnap}>
            <VenetianMask />
          </Tool>
        )}
        {options.nuclear && view.bombAt === null && (
          <Tool label="Bomb" onClick={() => setDialog("bomb")}>
            <Bomb />
          </Tool>
        )}
        {mayEnd && (
          <Tool label="End" onClick={() => setDialog("end")}>
            <Flag />
          </Tool>
        )}
        <Tool label="Pieces" onClick={() => setDialog("pieces")}>
          <List />
        </Tool>
        {hasHints && (
          <Tool label="Hint" onClick={askHint}>
            <Lightbulb />
          </Tool>
        )}
      </HandRow>
      <Extra>
        <KeyGuide more={[["P", "pieces"], ...(hasHints ? [["H", "hint"] as const] : []), ["Shift I", "Icehouse"]]} />
      </Extra>

      {dialog === "pieces" && <PieceList {...props} onSpot={takeSpot} onClose={close} />}
      {dialog === "kidnap" && <KidnapDialog table={table} seat={seat} onClose={close} />}
      {dialog === "bomb" && (
        <BombDialog seconds={options.bombSeconds} onPress={() => table.act(seat, { type: "press" })} onClose={close} />
      )}
      {dialog === "end" && (
        <Confirm
          title="End the game now?"
          confirm="Offer to end it"
          onConfirm={() => agreeToEnd(table)}
          onClose={close}
        >
          If everyone agrees, it is scored as it stands. Bots always agree.
        </Confirm>
      )}
    </>
  );
}
