import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { phaseNow, stageOf } from "../../rules/board.ts";
import { AskButton } from "../AskButton.tsx";
import { useTournament } from "../tournament.ts";

/** Takes back the last cut, or the crown. */
export function Reopen(): ReactElement {
  const { board, act } = useTournament();
  const phase = phaseNow(board);
  const isOver = stageOf(board) === "over";
  const label = `Back to ${board.format.phases[isOver ? phase : phase - 1]?.name ?? "sign-up"}`;
  const warning = isOver
    ? "Nobody is champion until you crown one again."
    : "This phase's seating is dropped, and any game under way is called off.";
  return (
    <AskButton
      tone="quiet"
      question={`${label}?`}
      warning={warning}
      confirm="Go back"
      onConfirm={() => act({ type: "reopen", phase })}
    >
      <Undo2 aria-hidden /> {label}
    </AskButton>
  );
}
