import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { TABLE_KINDS, type TournamentTable } from "../../rules/state.ts";
import styles from "../parts.module.css";
import { KIND_NAMES } from "../phrases.ts";
import { useSet, useTournament } from "../tournament.ts";
import { numberedName } from "./numbered-name.ts";
import { SavedText } from "./SavedText.tsx";

export function TableList(): ReactElement {
  const { tables } = useTournament().board;
  const set = useSet();
  const change = (index: number, table: TournamentTable): Promise<boolean> =>
    set({ tables: tables.with(index, table) });
  const add = (): void => {
    const name = numberedName("Table", tables, tables.length + 1);
    void set({ tables: [...tables, { name, kind: tables.at(-1)?.kind ?? "real" }] });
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
