import { Download, Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { openSheet, SHEET_FILES, type SheetFile } from "../../../text/sheet-file.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { download, FileButton } from "../../../ui/files.tsx";
import { Panel } from "../../../ui/Page.tsx";
import { gamesFile, scoreboardFile } from "../../files/tournament-files.ts";
import { gamesOf, phaseNow, ruleNow } from "../../rules/board.ts";
import { openFile } from "../open-file.ts";
import styles from "../parts.module.css";
import { Warning } from "../parts.tsx";
import { SHEETS } from "../print/sheets.ts";
import { useTournament } from "../tournament.ts";
import { ImportDialog } from "./ImportDialog.tsx";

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
  const [picked, setPicked] = useState<{ name: string; file: SheetFile }>();
  const [fault, setFault] = useState<string>();
  const rule = ruleNow(board);
  const isFresh = rule && !gamesOf(board, phaseNow(board)).some(({ status }) => status === "done");
  const open = async (file: File): Promise<void> => {
    setFault(undefined);
    const opened = await openFile(file, openSheet, setFault);
    setPicked(opened && { name: file.name, file: opened });
  };
  return (
    <Panel title="Import results">
      <p className={styles.muted}>
        Take over a phase that was begun on paper or in a spreadsheet, from a scoreboard or a list of games.
        {!isFresh && " This is possible once a phase has begun, and until its first result."}
      </p>
      {isFresh && (
        <FileButton accept={SHEET_FILES} onFile={open}>
          Import results of {rule.name}
        </FileButton>
      )}
      {fault && <Warning>{fault}</Warning>}
      {picked && <ImportDialog {...picked} onClose={() => setPicked(undefined)} />}
    </Panel>
  );
}
