import { Check } from "lucide-react";
import { type ReactElement, useState } from "react";
import { nameKey } from "../../kernel/typed-text.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.tsx";
import { activeField, nameOf, pendingGames } from "../rules/board.ts";
import type { Score } from "../rules/rating.ts";
import { LARGEST_TABLE, SMALLEST_TABLE } from "../rules/seating/sizes.ts";
import { useEvent } from "./event.ts";
import styles from "./parts.module.css";
import { ScoreDialog } from "./ScoreDialog.tsx";

const NEEDS_SEARCH = 16;

interface PickProps {
  readonly among: readonly number[];
  readonly picked: readonly number[];
  readonly most: number;
  onChange(picked: number[]): void;
}

export function PickPlayers({ among, picked, most, onChange }: PickProps): ReactElement {
  const { board } = useEvent();
  const [search, setSearch] = useState("");
  const shown = among
    .filter((id) => picked.includes(id) || nameKey(nameOf(board, id)).includes(nameKey(search)))
    .sort((a, b) => nameOf(board, a).localeCompare(nameOf(board, b)));
  return (
    <>
      {among.length > NEEDS_SEARCH && <TextField label="Find a player" value={search} onChange={setSearch} />}
      <div className={styles.row}>
        {shown.map((id) => {
          const isPicked = picked.includes(id);
          return (
            <Button
              key={id}
              aria-pressed={isPicked}
              disabled={!isPicked && picked.length >= most}
              onClick={() => onChange(isPicked ? picked.filter((other) => other !== id) : [...picked, id])}
            >
              {isPicked && <Check aria-hidden />}
              {nameOf(board, id)}
            </Button>
          );
        })}
      </div>
    </>
  );
}

interface Props {
  readonly purpose: "gather" | "report";
  /** A player arranges only games of their own. */
  readonly self?: number;
  onClose(): void;
}

/** Picks three to five players, to start a game or to report one that they have played. */
export function PickGame({ purpose, self, onClose }: Props): ReactElement {
  const { board, act } = useEvent();
  const [picked, setPicked] = useState<number[]>([]);
  const [isScoring, setScoring] = useState(false);
  const fixed = self === undefined ? [] : [self];
  const players = [...fixed, ...picked];
  const busy = new Set(purpose === "gather" ? pendingGames(board).flatMap((game) => game.players) : []);

  if (isScoring) {
    const report = async (scores: Score[]): Promise<boolean> => {
      const isStored = await act({ type: "report", players, scores });
      if (isStored) toast("The result is in.", "good");
      return isStored;
    };
    return <ScoreDialog title="The scores" players={players} onSave={report} onClose={onClose} />;
  }
  const goOn = async (): Promise<void> => {
    if (purpose === "report") setScoring(true);
    else if (await act({ type: "gather", players })) onClose();
  };
  const button = (
    <Button tone="primary" disabled={players.length < SMALLEST_TABLE} onClick={goOn}>
      {purpose === "report" ? "Enter the scores" : "Get a table"}
    </Button>
  );
  return (
    <Dialog title={purpose === "report" ? "Who played?" : "Who is playing?"} onClose={onClose} actions={button}>
      <div className={styles.stack}>
        <p className={styles.muted}>
          {self === undefined ? "Pick three to five players." : "Pick two to four others."}
          {busy.size > 0 && " Those in another game are not listed."}
        </p>
        <PickPlayers
          among={activeField(board).filter((id) => id !== self && !busy.has(id))}
          picked={picked}
          most={LARGEST_TABLE - fixed.length}
          onChange={setPicked}
        />
      </div>
    </Dialog>
  );
}
