import type { ReactElement } from "react";
import { Confirm } from "../../../ui/Dialog.tsx";
import type { Sender } from "../../../ui/game-pages.ts";
import type { View } from "../rules/view.ts";
import { useTable } from "./table.ts";

function whatFollows({ episode, options, hasCreditsRound }: View): string {
  const next = episode < options.episodes ? `episode ${episode + 1} is next` : "you stop and score, or play on";
  return hasCreditsRound ? `The ships fight one more round, and then ${next}.` : `After this, ${next}.`;
}

/** Asks before the credits are announced, since there is no way back into an episode. */
export function EndEpisode({ sender, onClose }: { readonly sender: Sender; onClose(): void }): ReactElement {
  const { view, act } = useTable();
  return (
    <Confirm
      title="Has the episode ended?"
      confirm="End the episode"
      onConfirm={() => act(sender, { type: "credits" })}
      onClose={onClose}
    >
      There is no going back into it for more pips. {whatFollows(view)}
    </Confirm>
  );
}
