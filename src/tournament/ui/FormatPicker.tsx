import { Pencil } from "lucide-react";
import { type ReactElement, useState } from "react";
import { decodeText } from "../../text/decode.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { download, FileButton } from "../../ui/files.tsx";
import { offerUndo } from "../../ui/toast.tsx";
import { readFormat } from "../files/read-format.ts";
import type { TournamentGame } from "../rules/contests.ts";
import { builtInFormat, FORMAT_NAMES, type Format, type FormatName } from "../rules/format.ts";
import { FormatDialog } from "./FormatDialog.tsx";
import { FormatSummary } from "./FormatSummary.tsx";
import { openFile } from "./open-file.ts";
import styles from "./parts.module.css";
import { FORMAT_LABELS } from "./phrases.ts";
import type { LoadGame } from "./tournament.ts";

const BLURBS: Readonly<Record<FormatName, string>> = {
  "1990": "The championship of 1990, for a long day or a weekend.",
  modern: "The later format, with no qualifying.",
  "club-night": "Short enough for one evening.",
};

interface Props {
  readonly format: Format;
  readonly game: TournamentGame;
  readonly begun?: number;
  readonly loadGame: LoadGame;
  onChange(format: Format): Promise<boolean>;
}

/** The built-in format that this one still is, if it is. */
export function builtInName(format: Format, game: TournamentGame): FormatName | undefined {
  return FORMAT_NAMES.find((name) => JSON.stringify(builtInFormat(name, game)) === JSON.stringify(format));
}

export function FormatPicker({ format, game, begun = 0, loadGame, onChange }: Props): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const name = builtInName(format, game);
  const replace = async (other: Format): Promise<void> => {
    if ((await onChange(other)) && !name) offerUndo("Your own format was replaced.", () => onChange(format));
  };
  const load = async (file: File): Promise<void> => {
    const read = await openFile(file, (bytes) => readFormat(decodeText(bytes)));
    if (read) await replace(read);
  };
  return (
    <>
      {begun === 0 && (
        <Choice
          label="Format"
          hideLabel
          description={name ? BLURBS[name] : `Your own format, “${format.name}”.`}
          choices={FORMAT_NAMES.map((value) => ({ value, label: FORMAT_LABELS[value] }))}
          value={name}
          onChange={(picked) => replace(builtInFormat(picked, game))}
        />
      )}
      <FormatSummary game={game} format={format} />
      <div className={styles.row}>
        <Button onClick={() => setEditing(true)}>
          <Pencil aria-hidden /> Edit the format
        </Button>
        <Button onClick={() => download("format.json", `${JSON.stringify(format, null, 2)}\n`)}>Save as a file</Button>
        <FileButton accept=".json" onFile={load}>
          Open a file
        </FileButton>
      </div>
      {isEditing && (
        <FormatDialog
          format={format}
          game={game}
          begun={begun}
          loadGame={loadGame}
          onSave={onChange}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
