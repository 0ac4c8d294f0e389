import type { ReactElement, ReactNode } from "react";
import type * as z from "zod";
import { Choice, NumberField, Select, Switch } from "./fields.tsx";
import type { Preset } from "./game-pages.ts";
import styles from "./OptionsForm.module.css";
import { type Option, presetOf, settledBy, shownOptions, type Values, valueInWords } from "./options.ts";

const MOST_SIDE_BY_SIDE = 4;

interface Props {
  /** A game's `options`. */
  readonly schema: z.ZodType;
  readonly values: Values;
  readonly presets?: readonly Preset<Values>[] | undefined;
  /** The words that unfold the rest. */
  readonly fold?: string;
  /** Goes with the options that are folded away. */
  readonly children?: ReactNode;
  onChange(change: Values): void;
}

/** A form drawn from a game's options: presets, then the main ones, with the rest folded away. */
export function OptionsForm({
  schema,
  values,
  presets = [],
  fold = "More options",
  children,
  onChange,
}: Props): ReactElement {
  const options = shownOptions(schema, values);
  const folded = options.filter(({ main }) => !main);
  const field = (option: Option): ReactElement => (
    <OptionField
      key={option.name}
      option={option}
      value={values[option.name]}
      onChange={(value) => onChange({ [option.name]: value })}
    />
  );
  return (
    <div className={styles.form}>
      {presets.length > 0 && <Presets schema={schema} values={values} presets={presets} onChange={onChange} />}
      {options.filter(({ main }) => main).map(field)}
      {(folded.length > 0 || children) && (
        <details className={styles.more}>
          <summary>{fold}</summary>
          <div className={styles.form}>
            {folded.map(field)}
            {children}
          </div>
        </details>
      )}
    </div>
  );
}

function Presets({ schema, values, presets = [], onChange }: Props): ReactElement {
  const current = presetOf(values, presets, schema);
  const pick = (picked: string): void => {
    const preset = presets.find(({ name }) => name === picked);
    if (preset) onChange(settledBy(preset, presets, schema));
  };
  return (
    <Choice
      label="Style of game"
      description={current?.description ?? "Your own mix of options."}
      choices={presets.map(({ name }) => ({ value: name, label: name }))}
      value={current?.name}
      onChange={pick}
    />
  );
}

function OptionField(props: { option: Option; value: unknown; onChange(value: unknown): void }): ReactNode {
  const { option, value, onChange } = props;
  const common = { label: option.title, description: option.description, onChange };
  if (option.enum) {
    const choices = option.enum.map((choice) => ({ value: choice, label: valueInWords(option, choice) }));
    const Picker = choices.length > MOST_SIDE_BY_SIDE ? Select : Choice;
    return <Picker {...common} choices={choices} value={option.enum.find((choice) => choice === value)} />;
  }
  if (typeof value === "boolean") return <Switch {...common} value={value} />;
  if (typeof value !== "number") return null;
  return (
    <NumberField
      {...common}
      label={option.unit ? `${option.title} (${option.unit})` : option.title}
      value={value}
      min={option.minimum}
      max={option.maximum}
      step={option.multipleOf ?? (option.type === "integer" ? 1 : undefined)}
    />
  );
}
