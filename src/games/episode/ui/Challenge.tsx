import type { ReactElement } from "react";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { listed } from "../../../ui/words.ts";
import { STANDS_FROM, undecided } from "../rules/challenges.ts";
import type { Challenge } from "../rules/state.ts";
import { Lapse } from "./clocks.tsx";
import { rewindOrder } from "./cues.ts";
import { DiePicker } from "./Die.tsx";
import { challengeLine, question } from "./prompts.ts";
import styles from "./Screen.module.css";
import { useTable } from "./table.ts";

export function ChallengePanel({ challenge }: { readonly challenge: Challenge }): ReactElement {
  const table = useTable();
  const { view, seats, mySeats, nameOf, act } = table;
  const { mark, by, isTied } = challenge;
  const awaited = undecided(challenge, seats);
  const voter = awaited.find((seat) => mySeats.includes(seat));
  const rewind = rewindOrder(table, challenge);
  return (
    <section className={classes(styles.panel, styles.middle)} data-urgent aria-label="Challenge">
      <p>{challengeLine(challenge, table)}</p>
      {view.source === "tv" && !table.isReplay && (
        <>
          <h2>{rewind.heading}</h2>
          <p className={styles.hint}>{rewind.hint}</p>
        </>
      )}
      <h2>{question(challenge, view)}</h2>
      <p role="status">{voter !== undefined && mySeats.length > 1 && <b>{nameOf(voter)} votes</b>}</p>
      {voter !== undefined && (
        <div key={voter} className={styles.row}>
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
          label={`It is a tie. Roll a die: ${STANDS_FROM} or more lets the pip stand.`}
          onPick={(face) => act(by, { type: "breakTie", mark: mark.id, face })}
        />
      )}
      <p className={styles.hint}>
        Waiting for {isTied ? `${nameOf(by)}'s die` : listed(awaited.map(nameOf))} · <Lapse at={challenge.lapsesAt} />
      </p>
    </section>
  );
}
