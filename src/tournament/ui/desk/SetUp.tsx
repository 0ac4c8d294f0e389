import { Plus, Trash2 } from "lucide-react";
import { type ReactElement, useId, useState } from "react";
import { NAME_LIMIT, nameKey } from "../../../kernel/typed-text.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import fields from "../../../ui/fields.module.css";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import type { ActionOf } from "../../rules/actions.ts";
import { stageOf } from "../../rules/board.ts";
import { LONGEST_TIMER, MINUTE } from "../../rules/forecast.ts";
import { type EventTable, TABLE_KINDS } from "../../rules/state.ts";
import { useEvent } from "../event.ts";
import { FormatPicker } from "../FormatPicker.tsx";
import styles from "../parts.module.css";
import { Form, Share, Tag } from "../parts.tsx";
import { KIND_NAMES } from "../phrases.ts";
import { Finish } from "./Alerts.tsx";

const FIRST_TIMER = 15;

function useSet(): (settings: ActionOf<"set">["settings"]) => Promise<boolean> {
  const { act } = useEvent();
  return (settings) => act({ type: "set", settings });
}

export function SetUp(): ReactElement {
  const { code, board, loadGame } = useEvent();
  const set = useSet();
  const { timerMinutes } = board;
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <Panel title="The event">
          <SavedText label="Event's name" value={board.name} onSave={(name) => set({ name })} />
          <SavedText
            label="Defender of the Scepter"
            value={board.defender ?? ""}
            onSave={(name) => set({ defender: name || null })}
          />
          <Switch label="Players may sign themselves up" value={board.signUp} onChange={(signUp) => set({ signUp })} />
        </Panel>
        {stageOf(board) !== "over" && (
          <Panel title="The format">
            <FormatPicker
              format={board.format}
              game={board.game}
              begun={board.fields.length}
              loadGame={loadGame}
              onChange={(format) => set({ format })}
            />
          </Panel>
        )}
        <Panel title="Time">
          <ClosingTime />
          {board.game === "icehouse" && (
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
      </div>
      <div className={styles.stack}>
        <TableList />
        <Referees />
        <Panel title="The wall screen">
          <p className={styles.muted}>Open this on a TV. On a referee's own device it can also start the clock.</p>
          <Share path={`/e/${code}/wall`} />
        </Panel>
      </div>
    </div>
  );
}

/** Saved on Enter, and on leaving the field. */
function SavedText(props: {
  label: string;
  hideLabel?: boolean;
  value: string;
  onSave(text: string): Promise<boolean>;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  const save = async (): Promise<void> => {
    if (typed !== undefined && typed.trim() !== props.value) await props.onSave(typed.trim());
    setTyped(undefined);
  };
  return (
    <Form onSubmit={save}>
      <TextField
        label={props.label}
        hideLabel={props.hideLabel}
        value={typed ?? props.value}
        maxLength={NAME_LIMIT}
        onChange={setTyped}
        onBlur={save}
      />
    </Form>
  );
}

function asLocalText(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}

function ClosingTime(): ReactElement {
  const { closesAt } = useEvent().board;
  const set = useSet();
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const save = async (): Promise<void> => {
    if (typed && (await set({ closesAt: new Date(typed).getTime() }))) setTyped(undefined);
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
        <Button onClick={() => set({ closesAt: null })}>Clear</Button>
      )}
    </Form>
  );
}

function TableList(): ReactElement {
  const { tables } = useEvent().board;
  const set = useSet();
  const change = (index: number, table: EventTable): Promise<boolean> => set({ tables: tables.with(index, table) });
  const add = (): void => {
    const taken = new Set(tables.map(({ name }) => nameKey(name)));
    let number = tables.length + 1;
    while (taken.has(nameKey(`Table ${number}`))) number++;
    void set({ tables: [...tables, { name: `Table ${number}`, kind: tables.at(-1)?.kind ?? "real" }] });
  };
  const kinds = TABLE_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }));
  return (
    <Panel title="Tables">
      {[...tables.entries()].map(([index, table]) => (
        <div key={index} className={styles.fields}>
          <SavedText
            label={`Name of table ${index + 1}`}
            hideLabel
            value={table.name}
            onSave={(name) => change(index, { ...table, name })}
          />
          <Select
            label={`Kind of ${table.name}`}
            hideLabel
            choices={kinds}
            value={table.kind}
            onChange={(kind) => change(index, { ...table, kind })}
          />
          <IconButton
            label={`Remove ${table.name}`}
            disabled={tables.length === 1}
            onClick={() => set({ tables: tables.toSpliced(index, 1) })}
          >
            <Trash2 />
          </IconButton>
        </div>
      ))}
      <Button onClick={add}>
        <Plus aria-hidden /> Add a table
      </Button>
    </Panel>
  );
}

function Referees(): ReactElement {
  const { code, desk, act } = useEvent();
  return (
    <Panel title="Referees">
      <ul className={styles.list}>
        {desk?.referees.map(({ id, name, isYou }) => (
          <li key={id}>
            <span className={styles.grow}>
              {name}
              {isYou && <Tag>you</Tag>}
            </span>
            {!isYou && (
              <Button aria-label={`Dismiss ${name}`} onClick={() => act({ type: "dismiss", referee: id })}>
                Dismiss
              </Button>
            )}
          </li>
        ))}
      </ul>
      <details className={styles.fold}>
        <summary>Give someone the desk</summary>
        <p className={styles.muted}>Whoever has this link can change every result. A dismissal replaces it.</p>
        <Share path={`/e/${code}/desk#${desk?.key}`} />
      </details>
    </Panel>
  );
}
