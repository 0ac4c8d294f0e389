import { Check } from "lucide-react";
import { type ReactElement, useState } from "react";
import { nameKey } from "../../kernel/typed-text.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { nameOf } from "../rules/board.ts";
import styles from "./parts.module.css";
import { useTournament } from "./tournament.ts";

const NEEDS_SEARCH = 16;

interface Props {
  readonly among: readonly number[];
  readonly picked: readonly number[];
  readonly most: number;
  onChange(picked: number[]): void;
}

export function PickPlayers({ among, picked, most, onChange }: Props): ReactElement {
  const { board } = useTournament();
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
