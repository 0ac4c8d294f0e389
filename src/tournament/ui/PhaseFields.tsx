import { Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import * as z from "zod";
import type { AnyGame } from "../../kernel/game.ts";
import { NAME_LIMIT } from "../../kernel/typed-text.ts";
import { IconButton } from "../../ui/Button.tsx";
import { toastError } from "../../ui/device.ts";
import { NumberField, TextField } from "../../ui/fields.tsx";
import { OptionsForm } from "../../ui/OptionsForm.tsx";
import type { TournamentGame } from "../rules/contests.ts";
import { contestOf } from "../rules/contests.ts";
import {
  MOST_ENTRANTS,
  MOST_GAMES,
  MOST_OPPONENTS,
  MOST_WINS,
  type Phase,
  type TableOptions,
} from "../rules/format.ts";
import styles from "./parts.module.css";
import type { LoadGame } from "./tournament.ts";

/** The game's options, less the one that each table's kind settles. */
export function usePhaseOptions(id: TournamentGame, loadGame: LoadGame): z.ZodType | undefined {
  const [schema, setSchema] = useState<z.ZodType>();
  useEffect(() => {
    const settled = contestOf(id).realTables?.option;
    const keep = (game: AnyGame | undefined): void => {
      if (!(game?.options instanceof z.ZodObject)) return;
      const free = Object.entries(game.options.shape).filter(([option]) => option !== settled);
      setSchema(z.object(Object.fromEntries(free)));
    };
    loadGame(id).then(keep, toastError);
  }, [id, loadGame]);
  return schema;
}

interface Props {
  readonly phase: Phase;
  readonly game: TournamentGame;
  readonly isLast: boolean;
  /** From `usePhaseOptions`. */
  readonly schema: z.ZodType | undefined;
  readonly onRemove: (() => void) | undefined;
  onChange(phase: Phase): void;
}

export function PhaseFields({ phase, game, isLast, schema, onRemove, onChange }: Props): ReactElement {
  const { name, options } = phase;
  const { realTables } = contestOf(game);
  const onScreen = realTables && { [realTables.option]: "screen" };
  return (
    <>
      <div className={styles.fields}>
        <TextField
          label="Name"
          value={name}
          maxLength={NAME_LIMIT}
          onChange={(typed) => onChange({ ...phase, name: typed })}
        />
        {onRemove && (
          <IconButton data-means={name} label={`Remove ${name}`} onClick={onRemove}>
            <Trash2 />
          </IconButton>
        )}
      </div>
      <Counts phase={phase} isLast={isLast} onChange={onChange} />
      {schema && (
        <OptionsForm
          schema={schema}
          fold="Table options"
          values={{ ...(schema.parse({}) as object), ...options, ...onScreen }}
          onChange={(change) => onChange({ ...phase, options: { ...options, ...change } as TableOptions })}
        />
      )}
    </>
  );
}

function Counts({ phase, isLast, onChange }: Pick<Props, "phase" | "isLast" | "onChange">): ReactElement {
  const field = (
    label: string,
    value: number,
    [min, max]: [number, number],
    set: (value: number) => Phase,
  ): ReactElement => (
    <NumberField label={label} value={value} min={min} max={max} step={1} onChange={(typed) => onChange(set(typed))} />
  );
  if (phase.kind === "open")
    return field("Wins to qualify", phase.wins, [1, MOST_WINS], (wins) => ({ ...phase, wins }));

  const doAllCount = phase.counted === phase.games;
  const withGames = (games: number): Phase => ({
    ...phase,
    games,
    counted: doAllCount ? games : Math.min(games, phase.counted),
  });
  return (
    <div className={styles.cards}>
      {field("Games each", phase.games, [1, MOST_GAMES], withGames)}
      {field("Best games that count", phase.counted, [1, phase.games], (counted) => ({ ...phase, counted }))}
      {!doAllCount &&
        field("Different opponents in those", phase.opponents, [0, MOST_OPPONENTS], (opponents) => ({
          ...phase,
          opponents,
        }))}
      {!isLast && field("Players who go on", phase.cut, [2, MOST_ENTRANTS], (cut) => ({ ...phase, cut }))}
    </div>
  );
}
