import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { offerUndo } from "../../../ui/toast.tsx";
import { tableKindsOf } from "../../rules/board.ts";
import type { TournamentTable } from "../../rules/state.ts";
import styles from "../parts.module.css";
import { kindName } from "../phrases.ts";
import { useLatestBoard, useSet, useTournament } from "../tournament.ts";
import { numberedName } from "./numbered-name.ts";
import { SavedText } from "./SavedText.tsx";

export function TableList(): ReactElement {
  const { game, tables } = useTournament().board;
  const set = useSet();
  const change = (index: number, table: TournamentTable): Promise<boolean> =>
    set({ tables: tables.with(index, table) });
  const add = (): void => {
    const name = numberedName("Table", tables, tables.length + 1);
    void set({ tables: [...tables, { name, kind: tables.at(-1)?.kind ?? "screen" }] });
  };
  const latest = useLatestBoard();
  const remove = async (index: number, table: TournamentTable): Promise<void> => {
    if (!(await set({ tables: tables.toSpliced(index, 1) }))) return;
    offerUndo(`Removed ${table.name}.`, () => set({ tables: latest().tables.toSpliced(index, 0, table) }));
  };
  const kinds = tableKindsOf(game).map((value) => ({ value, label: kindName(game, value) }));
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
            data-means={table.name}
            onClick={() => remove(index, table)}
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
