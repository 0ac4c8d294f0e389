import { Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Dialog.tsx";
import { phaseNow, stageOf } from "../../rules/board.ts";
import { useTournament } from "../tournament.ts";

/** Takes back the last cut, or the crown. */
export function Reopen(): ReactElement {
  const { board, act } = useTournament();
  const [isAsking, setAsking] = useState(false);
  const phase = phaseNow(board);
  const isOver = stageOf(board) === "over";
  const label = `Back to ${board.format.phases[isOver ? phase : phase - 1]?.name ?? "sign-up"}`;
  return (
    <>
      <Button tone="quiet" onClick={() => setAsking(true)}>
        <Undo2 aria-hidden /> {label}
      </Button>
      {isAsking && (
        <Confirm
          title={`${label}?`}
          confirm="Go back"
          onConfirm={() => act({ type: "reopen", phase })}
          onClose={() => setAsking(false)}
        >
          {isOver
            ? "Nobody is champion until you crown one again."
            : "This phase's seating is dropped, and any game under way is called off."}
        </Confirm>
      )}
    </>
  );
}
