import type { ReactElement } from "react";
import { Confirm } from "../../../ui/Dialog.tsx";
import type { Sender } from "../../../ui/game-pages.ts";
import { isBroadcast } from "../rules/playback.ts";
import type { View } from "../rules/view.ts";
import { useTable } from "./table.ts";

function whatFollows(view: View): string {
  const { episode, options } = view;
  const next = episode < options.episodes ? `Episode ${episode + 1} is next.` : "You then stop and score, or play on.";
  const isRoundSure = view.source === "builtIn" || (view.source === "tv" && !isBroadcast(view));
  return isRoundSure ? `The ships fight its last round, if they have not yet. ${next}` : next;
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
      It earns no more pips. {whatFollows(view)}
    </Confirm>
  );
}
