import type { ReactElement } from "react";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useNow } from "../../../ui/hooks.ts";
import { clockTime, listed } from "../../../ui/words.ts";
import type { Challenge } from "../rules/state.ts";
import { showsClock } from "./Cue.tsx";
import { DiePicker } from "./Die.tsx";
import styles from "./Screen.module.css";
import { useTable } from "./table.ts";
import { markName } from "./words.ts";

export function Lapse({ at }: { readonly at: number }): ReactElement {
  const now = useNow(useTable().now, 500);
  return <span role="timer">{clockTime(at - now + 999)}</span>;
}

export function ChallengePanel({ challenge }: { readonly challenge: Challenge }): ReactElement {
  const { view, mySeats, nameOf, act } = useTable();
  const { mark, by, footage, voters, votes, isTied } = challenge;
  const undecided = voters.filter((seat) => !votes.some((cast) => cast.seat === seat));
  const voter = undecided.find((seat) => mySeats.includes(seat));
  const back = showsClock(view) ? `to ${clockTime(footage.start)}` : `by ${clockTime(view.clock.film - footage.start)}`;
  const what = markName(view, mark);
  return (
    <section className={classes(styles.panel, styles.middle)} data-urgent aria-label="Challenge">
      <p>
        {nameOf(by)} challenges {nameOf(mark.seat)}'s pip{showsClock(view) && ` at ${clockTime(mark.film)}`}.
      </p>
      {view.source === "tv" && (
        <>
          <h2>Go back {back}</h2>
          <p className={styles.hint}>{nameOf(view.remote)} has the remote. Replayed footage earns no pips.</p>
        </>
      )}
      <h2>{mark.trigger === null ? `Is ${what} in the shot?` : `Did it happen: “${what}”?`}</h2>
      {voter !== undefined && (
        <div key={voter} className={styles.row}>
          {mySeats.length > 1 && <p>{nameOf(voter)} votes:</p>}
          <Button large onClick={() => act(voter, { type: "vote", mark: mark.id, stands: true })}>
            Yes, it stands
          </Button>
          <Button large onClick={() => act(voter, { type: "vote", mark: mark.id, stands: false })}>
            No, strike it
          </Button>
        </div>
      )}
      {isTied && mySeats.includes(by) && (
        <DiePicker
          label="It is a tie. Roll a die: 4 or more lets the pip stand."
          onPick={(face) => act(by, { type: "breakTie", mark: mark.id, face })}
        />
      )}
      <p className={styles.hint}>
        Waiting for {isTied ? `${nameOf(by)}'s die` : listed(undecided.map(nameOf))} · <Lapse at={challenge.lapsesAt} />
      </p>
    </section>
  );
}
