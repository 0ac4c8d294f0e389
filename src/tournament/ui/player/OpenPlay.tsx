import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { phaseNow } from "../../rules/board.ts";
import { WIN, winsText } from "../../rules/rating.ts";
import { standingsOf } from "../../rules/standings.ts";
import { PickGame } from "../PickGame.tsx";
import { useTournament } from "../tournament.ts";
import { Card } from "./Card.tsx";

interface Props {
  readonly above: string;
  readonly self: number;
  readonly winsNeeded: number;
}

/** In qualifying, a player with no game finds one. */
export function OpenPlay({ above, self, winsNeeded }: Props): ReactElement {
  const { board, act } = useTournament();
  const [purpose, setPurpose] = useState<"gather" | "report">();
  const wins = standingsOf(board, phaseNow(board)).find(({ entrant }) => entrant === self)?.wins ?? 0;
  const lacking = winsNeeded - wins;
  const isWaiting = board.waiting.includes(self);
  const title = lacking > 0 ? `${winsText(lacking)} ${lacking > WIN ? "wins" : "win"} to go` : "You have qualified";
  return (
    <Card above={above} title={title}>
      <p role="status">
        {isWaiting
          ? `You are number ${board.waiting.indexOf(self) + 1} of ${board.waiting.length} in the queue. Four sit down when a table is free.`
          : "Play anyone, as often as you like. Shared wins add up."}
      </p>
      <Button
        tone={isWaiting ? "plain" : "primary"}
        large
        onClick={() => act({ type: "wait", entrant: self, waiting: !isWaiting })}
      >
        {isWaiting ? "Leave the queue" : "Queue for a game"}
      </Button>
      <Button onClick={() => setPurpose("gather")}>Choose who to play</Button>
      <Button onClick={() => setPurpose("report")}>Report a finished game</Button>
      {purpose && <PickGame purpose={purpose} self={self} onClose={() => setPurpose(undefined)} />}
    </Card>
  );
}
