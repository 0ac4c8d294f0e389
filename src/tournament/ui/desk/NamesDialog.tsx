import { type ReactElement, useState } from "react";
import { nameKey } from "../../../kernel/typed-text.ts";
import { decodeText } from "../../../text/decode.ts";
import { InputError } from "../../../text/input-error.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { FileButton } from "../../../ui/files.tsx";
import { counted } from "../../../ui/words.ts";
import { layOutNames, readNames } from "../../files/read-names.ts";
import { MOST_ENTRANTS } from "../../rules/format.ts";
import { openFile } from "../open-file.ts";
import styles from "../parts.module.css";
import { useTournament } from "../tournament.ts";
import { postAction } from "./post-action.ts";

function namesIn(text: string): { names: string[]; fault?: string } {
  if (text.trim() === "") return { names: [] };
  try {
    const { names } = readNames(layOutNames(decodeText(new TextEncoder().encode(text))));
    return names.length > MOST_ENTRANTS
      ? { names: [], fault: `A tournament has at most ${MOST_ENTRANTS} players.` }
      : { names };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { names: [], fault: error.message };
  }
}

/** Many names at once, pasted or from a file. They are shown before they are entered. */
export function NamesDialog({ onClose }: { onClose(): void }): ReactElement {
  const { code, board } = useTournament();
  const [text, setText] = useState("");
  const { names, fault } = namesIn(text);
  const known = new Set(board.entrants.map(({ name }) => nameKey(name)));
  const fresh = names.filter((name) => !known.has(nameKey(name)));
  const add = async (): Promise<void> => {
    if (await postAction(code, { type: "enter", names: fresh })) onClose();
  };
  const actions = (
    <>
      <FileButton accept=".csv,.tsv,.txt" onFile={(file) => openFile(file, setText)}>
        Open a file
      </FileButton>
      <Button tone="primary" disabled={fresh.length === 0} onClick={add}>
        Add {counted(fresh.length, "player")}
      </Button>
    </>
  );
  return (
    <Dialog title="Import a list" unsaved={text.trim() !== ""} onClose={onClose} actions={actions}>
      <TextField
        label="Names"
        description="One a line, or a sheet with a column headed “player” or “name”."
        lines={7}
        autoFocus
        value={text}
        error={fault}
        onChange={setText}
      />
      <p className={styles.muted} role="status">
        {fresh.join(", ")}
        {fresh.length < names.length && ` (${names.length - fresh.length} entered already)`}
      </p>
    </Dialog>
  );
}
