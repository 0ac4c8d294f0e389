import { Plus, Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import * as z from "zod";
import type { AnyGame } from "../../kernel/game.ts";
import { NAME_LIMIT } from "../../kernel/typed-text.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { toastError } from "../../ui/device.ts";
import { NumberField, Switch, TextField } from "../../ui/fields.tsx";
import { OptionsForm } from "../../ui/OptionsForm.tsx";
import { Panel } from "../../ui/Page.tsx";
import {
  type Format,
  formatSchema,
  MOST_ENTRANTS,
  MOST_GAMES,
  MOST_PHASES,
  type Phase,
  type SeatedPhase,
  type TableOptions,
  usualOptions,
} from "../rules/format.ts";
import type { EventGame } from "../rules/rating.ts";
import type { LoadGame } from "./event.ts";
import styles from "./parts.module.css";
import { Warning } from "./parts.tsx";
import { describePhase } from "./phrases.ts";

interface Props {
  readonly format: Format;
  readonly game: EventGame;
  /** How many phases have begun. All but the last of those are over. */
  readonly begun: number;
  readonly loadGame: LoadGame;
  onSave(format: Format): Promise<boolean>;
  onClose(): void;
}

/** The game's options, less the one that each table's kind settles. */
function usePhaseOptions(id: EventGame, loadGame: LoadGame): z.ZodType | undefined {
  const [schema, setSchema] = useState<z.ZodType>();
  useEffect(() => {
    const keep = (game: AnyGame | undefined): void =>
      setSchema(game?.options instanceof z.ZodObject ? game.options.omit({ pyramids: true }) : undefined);
    loadGame(id).then(keep, toastError);
  }, [id, loadGame]);
  return schema;
}

export function FormatDialog({ format, game, begun, loadGame, onSave, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(format);
  const schema = usePhaseOptions(game, loadGame);
  const { phases } = draft;
  const setPhases = (changed: Phase[]): void => setDraft({ ...draft, phases: changed });
  const options = usualOptions(game);
  const hasOpen = phases[0]?.kind === "open";
  const checked = formatSchema.safeParse(draft);
  const [fault] = checked.error?.issues ?? [];

  const addPhase = (): void => {
    const before = phases.map((phase) => (phase.kind === "seated" && phase.cut < 2 ? { ...phase, cut: 4 } : phase));
    const name = `Phase ${phases.length + 1}`;
    setPhases([...before, { kind: "seated", name, games: 3, counted: 3, opponents: 0, cut: 1, options }]);
  };
  const save = async (): Promise<void> => {
    if (checked.data && (await onSave(checked.data))) onClose();
  };
  const actions = (
    <>
      {fault && (
        <Warning>
          {fault.path[0] === "phases" && `Phase ${Number(fault.path[1]) + 1}, `}
          {String(fault.path.at(-1))}: {fault.message}
        </Warning>
      )}
      <Button tone="primary" disabled={!checked.success} onClick={save}>
        Save the format
      </Button>
    </>
  );
  return (
    <Dialog title="Edit the format" wide onClose={onClose} actions={actions}>
      <div className={styles.stack}>
        <div className={styles.fields}>
          <TextField
            label="Format's name"
            value={draft.name}
            maxLength={NAME_LIMIT}
            onChange={(name) => setDraft({ ...draft, name })}
          />
          <NumberField
            label="Minutes a game, if untimed"
            value={draft.gameMinutes}
            min={1}
            max={240}
            step={1}
            onChange={(gameMinutes) => setDraft({ ...draft, gameMinutes })}
          />
        </div>
        {begun === 0 && (
          <Switch
            label="Begin with open qualifying"
            value={hasOpen}
            disabled={!hasOpen && phases.length >= MOST_PHASES}
            onChange={(on) =>
              setPhases(on ? [{ kind: "open", name: "Qualifying", wins: 2, options }, ...phases] : phases.slice(1))
            }
          />
        )}
        {phases.map((phase, index) => {
          const change = (changed: Phase): void => setPhases(phases.with(index, changed));
          const mayGo = index >= begun && phase.kind === "seated" && phases.length > (hasOpen ? 2 : 1);
          return (
            <Panel key={index} title={`Phase ${index + 1}`}>
              {index < begun - 1 ? (
                <p className={styles.muted}>
                  {phase.name} is over. {describePhase(draft, phase)}
                </p>
              ) : (
                <>
                  <div className={styles.fields}>
                    <TextField
                      label="Name"
                      value={phase.name}
                      maxLength={NAME_LIMIT}
                      onChange={(name) => change({ ...phase, name })}
                    />
                    {mayGo && (
                      <IconButton label={`Remove ${phase.name}`} onClick={() => setPhases(phases.toSpliced(index, 1))}>
                        <Trash2 />
                      </IconButton>
                    )}
                  </div>
                  {phase.kind === "open" ? (
                    <NumberField
                      label="Wins to qualify"
                      value={phase.wins}
                      min={1}
                      max={10}
                      step={1}
                      onChange={(wins) => change({ ...phase, wins })}
                    />
                  ) : (
                    <SeatedFields phase={phase} isLast={index === phases.length - 1} onChange={change} />
                  )}
                  <PhaseOptions
                    schema={schema}
                    options={phase.options}
                    onChange={(changed) => change({ ...phase, options: changed })}
                  />
                </>
              )}
            </Panel>
          );
        })}
        <Button disabled={phases.length >= MOST_PHASES} onClick={addPhase}>
          <Plus aria-hidden /> Add a phase
        </Button>
      </div>
    </Dialog>
  );
}

function SeatedFields(props: {
  phase: SeatedPhase;
  isLast: boolean;
  onChange(phase: SeatedPhase): void;
}): ReactElement {
  const { phase, isLast, onChange } = props;
  const field = (label: string, key: "counted" | "opponents" | "cut", min: number, max: number): ReactElement => (
    <NumberField
      label={label}
      value={phase[key]}
      min={min}
      max={max}
      step={1}
      onChange={(value) => onChange({ ...phase, [key]: value })}
    />
  );
  // Where all games counted, all still do.
  const setGames = (games: number): void =>
    onChange({ ...phase, games, counted: phase.counted === phase.games ? games : Math.min(games, phase.counted) });
  return (
    <div className={styles.cards}>
      <NumberField label="Games each" value={phase.games} min={1} max={MOST_GAMES} step={1} onChange={setGames} />
      {field("Best games that count", "counted", 1, phase.games)}
      {phase.counted < phase.games && field("Different opponents in those", "opponents", 0, 36)}
      {!isLast && field("Players who go on", "cut", 2, MOST_ENTRANTS)}
    </div>
  );
}

function PhaseOptions(props: {
  schema: z.ZodType | undefined;
  options: TableOptions;
  onChange(options: TableOptions): void;
}): ReactNode {
  const { schema, options, onChange } = props;
  if (!schema) return null;
  const values = { ...(schema.parse({}) as object), ...options, pyramids: "screen" };
  return (
    <div>
      <h3 className={styles.minor}>Table options</h3>
      <OptionsForm
        schema={schema}
        values={values}
        onChange={(change) => onChange({ ...options, ...change } as TableOptions)}
      />
    </div>
  );
}
