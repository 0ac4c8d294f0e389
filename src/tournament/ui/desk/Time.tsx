import { type ReactElement, useId, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import fields from "../../../ui/fields.module.css";
import { NumberField, Switch } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { offerUndo } from "../../../ui/toast.tsx";
import { contestOf } from "../../rules/contests.ts";
import { LONGEST_TIMER, MINUTE } from "../../rules/forecast.ts";
import styles from "../parts.module.css";
import { Form } from "../parts.tsx";
import { useSet, useTournament } from "../tournament.ts";
import { Finish } from "./Finish.tsx";

const FIRST_TIMER = 15;

/** The closing time, and the Timer that makes the games fit before it. */
export function Time(): ReactElement {
  const { game, timerMinutes } = useTournament().board;
  const set = useSet();
  return (
    <Panel title="Time">
      <ClosingTime />
      {contestOf(game).timer && (
        <Switch
          label="Timer for every game yet to start"
          description="It takes the place of the format's own."
          value={timerMinutes !== null}
          onChange={(on) => set({ timerMinutes: on ? FIRST_TIMER : null })}
        />
      )}
      {timerMinutes !== null && (
        <NumberField
          label="Timer (min)"
          value={timerMinutes}
          min={1}
          max={LONGEST_TIMER}
          step={1}
          onChange={(minutes) => set({ timerMinutes: minutes })}
        />
      )}
      <Finish />
    </Panel>
  );
}

function asLocalText(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}

function ClosingTime(): ReactElement {
  const { closesAt } = useTournament().board;
  const set = useSet();
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const save = async (): Promise<void> => {
    if (typed && (await set({ closesAt: new Date(typed).getTime() }))) setTyped(undefined);
  };
  const clear = async (): Promise<void> => {
    if (await set({ closesAt: null })) offerUndo("Cleared the closing time.", () => set({ closesAt }));
  };
  return (
    <Form className={styles.fields} onSubmit={save}>
      <div className={fields.field}>
        <label htmlFor={id} className={fields.label}>
          Closing time
        </label>
        <input
          id={id}
          type="datetime-local"
          className={fields.input}
          value={typed ?? (closesAt === null ? "" : asLocalText(closesAt))}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      {typed || closesAt === null ? (
        <Button key="set" type="submit" disabled={!typed}>
          Set
        </Button>
      ) : (
        <Button onClick={clear}>Clear</Button>
      )}
    </Form>
  );
}
