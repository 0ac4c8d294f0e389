import type { ReactElement } from "react";
import { type Bowled, standIn } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { describeBall } from "../words.ts";
import styles from "./Lane.module.css";
import type { Playing } from "./useShow.ts";

/** What the throw on show came to, once its pins have settled. */
export function Banner({ playing, view }: { readonly playing: Playing; readonly view: View }): ReactElement | null {
  const { phase, show } = playing;
  if (phase === "wind-up" || phase === "roll") return null;
  if (phase === "replay") return <p className={styles.replay}>Slow motion</p>;
  const { bowled } = show;
  const note = bowled.foul ? "Let go before the pad's edge" : bonusOf(view, bowled);
  return (
    <p className={styles.banner} data-kind={bowled.foul ? "foul" : bowled.mark ? "mark" : "pips"} aria-hidden>
      {describeBall(bowled)}
      {bowled.mark && "!"}
      {note && <small>{note}</small>}
    </p>
  );
}

/** This is why the cube has no score yet. */
function bonusOf(view: View, bowled: Bowled): string | undefined {
  const { earned, balls } = standIn(view, bowled).cube;
  if (earned === 0 || balls.at(-1)?.isBonus) return undefined;
  return `It adds the next ${earned === 1 ? "ball" : `${earned} balls`}`;
}
