import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { NAME_LIMIT } from "../../kernel/typed-text.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { NumberField, Switch, TextField } from "../../ui/fields.tsx";
import { Panel } from "../../ui/Page.tsx";
import { offerUndo } from "../../ui/toast.tsx";
import type { TournamentGame } from "../rules/contests.ts";
import { type Format, formatSchema, MOST_PHASES, type Phase, usualOptions } from "../rules/format.ts";
import { PhaseFields, usePhaseOptions } from "./PhaseFields.tsx";
import styles from "./parts.module.css";
import { Warning } from "./parts.tsx";
import { describePhase } from "./phrases.ts";
import type { LoadGame } from "./tournament.ts";

interface Props {
  readonly format: Format;
  readonly game: TournamentGame;
  /** How many phases have begun. All but the last of those are over. */
  readonly begun: number;
  readonly loadGame: LoadGame;
  onSave(format: Format): Promise<boolean>;
  onClose(): void;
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

  const mayGo = ({ kind }: Phase, index: number): boolean =>
    index >= begun && kind === "seated" && phases.length > (hasOpen ? 2 : 1);
  const addPhase = (): void => {
    const before = phases.map((phase) => (phase.kind === "seated" && phase.cut < 2 ? { ...phase, cut: 4 } : phase));
    const name = `Phase ${phases.length + 1}`;
    setPhases([...before, { kind: "seated", name, games: 3, counted: 3, opponents: 0, cut: 1, options }]);
  };
  const removePhase = (index: number): void => {
    setPhases(phases.toSpliced(index, 1));
    offerUndo(`Removed ${phases[index]?.name}.`, () => setPhases(phases));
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
    <Dialog
      title="Edit the format"
      wide
      unsaved={JSON.stringify(draft) !== JSON.stringify(format)}
      onClose={onClose}
      actions={actions}
    >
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
      {[...phases.entries()].map(([index, phase]) => (
        <Panel key={index} title={`Phase ${index + 1}`}>
          {index < begun - 1 ? (
            <p className={styles.muted}>
              {phase.name} is over. {describePhase({ game, format: draft }, phase)}
            </p>
          ) : (
            <PhaseFields
              phase={phase}
              isLast={index === phases.length - 1}
              game={game}
              schema={schema}
              onChange={(changed) => setPhases(phases.with(index, changed))}
              onRemove={mayGo(phase, index) ? () => removePhase(index) : undefined}
            />
          )}
        </Panel>
      ))}
      <Button disabled={phases.length >= MOST_PHASES} onClick={addPhase}>
        <Plus aria-hidden /> Add a phase
      </Button>
    </Dialog>
  );
}
