import { Download, Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { nameKey } from "../../../kernel/typed-text.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { download, FileButton } from "../../../ui/files.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { toast } from "../../../ui/toast.tsx";
import { counted, listed } from "../../../ui/words.ts";
import { doubtText } from "../../files/layout.ts";
import { layOutResults, readResults } from "../../files/read.ts";
import { gamesFile, importNotes, importOf, scoreboardFile } from "../../files/tournament-files.ts";
import type { ActionOf } from "../../rules/actions.ts";
import { gamesOf, phaseNow, ruleNow } from "../../rules/board.ts";
import { openFile } from "../open-file.ts";
import styles from "../parts.module.css";
import { Warning } from "../parts.tsx";
import { SHEETS } from "../print/sheets.ts";
import { useTournament } from "../tournament.ts";
import { postAction } from "./post-action.ts";

interface Reading {
  readonly action: ActionOf<"import">;
  readonly notes: readonly string[];
}

export function Files(): ReactElement {
  const { code, board } = useTournament();
  const save = (part: string, text: string): void => download(`${board.name} - ${part}.csv`, text, "text/csv");
  const begun = board.format.phases.slice(0, board.fields.length);
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <Panel title="Export">
          {begun.length === 0 && <p className={styles.muted}>There is nothing to export until play begins.</p>}
          {begun.map(({ name }, phase) => (
            <Button key={name} onClick={() => save(name, scoreboardFile(board, phase))}>
              <Download aria-hidden /> Scoreboard of {name}
            </Button>
          ))}
          {begun.length > 0 && (
            <Button onClick={() => save("games", gamesFile(board))}>
              <Download aria-hidden /> Every game, a row a seat
            </Button>
          )}
        </Panel>
        <Import />
      </div>
      <Panel title="Print">
        {SHEETS.map(({ path, title }) => (
          <LinkButton key={path} href={`/e/${code}/print/${path}`}>
            <Printer aria-hidden /> {title}
          </LinkButton>
        ))}
      </Panel>
    </div>
  );
}

function Import(): ReactElement {
  const { board } = useTournament();
  const [reading, setReading] = useState<Reading>();
  const [fault, setFault] = useState<string>();
  const rule = ruleNow(board);
  const isFresh = rule && !gamesOf(board, phaseNow(board)).some(({ status }) => status === "done");
  const read = (text: string): Reading => {
    const layout = layOutResults(text, board);
    const results = readResults(layout, board);
    const doubts = layout.columns.filter(({ doubt }) => doubt).map(doubtText);
    return { action: importOf(board, results), notes: [...doubts, ...importNotes(board, results)] };
  };
  const open = async (file: File): Promise<void> => {
    setFault(undefined);
    setReading(await openFile(file, read, setFault));
  };
  return (
    <Panel title="Import results">
      <p className={styles.muted}>
        Take over a phase that was begun on paper or in a spreadsheet, from a scoreboard or a list of games.
        {!isFresh && " This is possible once a phase has begun, and until its first result."}
      </p>
      {isFresh && (
        <FileButton accept=".csv,.tsv,.txt" onFile={open}>
          Import results of {rule.name}
        </FileButton>
      )}
      {fault && <Warning>{fault}</Warning>}
      {reading && <ImportDialog {...reading} onClose={() => setReading(undefined)} />}
    </Panel>
  );
}

function ImportDialog({ action, notes, onClose }: Reading & { onClose(): void }): ReactElement {
  const { code, board } = useTournament();
  const seats = action.games.flat();
  const players = [...new Set(seats.map(({ player }) => player))];
  const known = new Set(board.entrants.map(({ name }) => nameKey(name)));
  const fresh = players.filter((name) => !known.has(nameKey(name)));
  const send = async (): Promise<void> => {
    if (!(await postAction(code, action))) return;
    toast("The results are in.", "good");
    onClose();
  };
  const button = (
    <Button tone="primary" onClick={send}>
      Import
    </Button>
  );
  return (
    <Dialog title="Import these results?" onClose={onClose} actions={button}>
      <p>
        {counted(seats.length, "score")} of {counted(players.length, "player")}. Games under way are called off, and the
        rest of the phase is seated afresh.
      </p>
      {fresh.length > 0 && <p>New to the tournament: {listed(fresh)}.</p>}
      {notes.map((note) => (
        <Warning key={note}>{note}</Warning>
      ))}
    </Dialog>
  );
}
