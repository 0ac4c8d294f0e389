import type { ReactElement, ReactNode } from "react";
import * as z from "zod";
import type { OptionMeta } from "../kernel/options.ts";
import { Choice, NumberField, Select, Switch } from "./fields.tsx";
import type { Preset } from "./game-pages.ts";
import styles from "./OptionsForm.module.css";

type Values = Readonly<Record<string, unknown>>;

interface Option extends OptionMeta {
  readonly name: string;
  readonly title: string;
  readonly type?: string;
  readonly enum?: readonly (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly multipleOf?: number;
  readonly default?: unknown;
}

const MOST_SIDE_BY_SIDE = 4;
const optionsOf = new WeakMap<z.ZodType, readonly Option[]>();

/** The options that have a title and apply to these values. */
function shownOptions(schema: z.ZodType, values: Values): Option[] {
  if (!optionsOf.has(schema)) {
    const { properties = {} } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
    const all = Object.entries(properties).map(([name, property]) => ({ name, ...(property as object) }) as Option);
    optionsOf.set(
      schema,
      all.filter(({ title }) => title),
    );
  }
  const applies = ({ when = {} }: Option): boolean =>
    Object.entries(when).every(([name, allowed]) => allowed.includes(values[name]));
  return (optionsOf.get(schema) ?? []).filter(applies);
}

interface Props {
  /** A game's `options`. */
  readonly schema: z.ZodType;
  readonly values: Values;
  readonly presets?: readonly Preset<Values>[] | undefined;
  /** Goes with the options that are folded away. */
  readonly children?: ReactNode;
  onChange(change: Values): void;
}

/** A form drawn from a game's options: presets, then the main ones, with the rest folded away. */
export function OptionsForm({ schema, values, presets = [], children, onChange }: Props): ReactElement {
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
          <summary>More options</summary>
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
  // A preset settles every option that any preset speaks of, and leaves the others as they are.
  const defaults = schema.parse({}) as Values;
  const names = presets.flatMap(({ options }) => Object.keys(options));
  const settled = (preset: Preset<Values> | undefined): Values =>
    Object.fromEntries(names.map((name) => [name, preset?.options[name] ?? defaults[name]]));
  const current = presets.find((preset) => names.every((name) => same(settled(preset)[name], values[name])));
  return (
    <Choice
      label="Style of game"
      description={current?.description ?? "Your own mix of options."}
      choices={presets.map(({ name }) => ({ value: name, label: name }))}
      value={current?.name}
      onChange={(picked) => onChange(settled(presets.find(({ name }) => name === picked)))}
    />
  );
}

function OptionField(props: { option: Option; value: unknown; onChange(value: unknown): void }): ReactNode {
  const { option, value, onChange } = props;
  const common = { label: option.title, description: option.description, onChange };
  if (option.enum) {
    const choices = option.enum.map((choice) => ({ value: choice, label: wordsFor(option, choice) }));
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

/** The options for someone who cannot change them. What differs from the usual game stands out. */
export function OptionsSummary({ schema, values }: Pick<Props, "schema" | "values">): ReactElement {
  const options = shownOptions(schema, values);
  const isChanged = (option: Option): boolean => !same(option.default, values[option.name]);
  const list = (some: readonly Option[]): ReactElement => (
    <dl className={styles.summary}>
      {some.map((option) => (
        <div key={option.name} data-changed={isChanged(option) || undefined}>
          <dt>{option.title}</dt>
          <dd>{wordsFor(option, values[option.name])}</dd>
        </div>
      ))}
    </dl>
  );
  const usual = options.filter((option) => !option.main && !isChanged(option));
  return (
    <div className={styles.form}>
      {list(options.filter((option) => !usual.includes(option)))}
      {usual.length > 0 && (
        <details className={styles.more}>
          <summary>The rest are as usual</summary>
          {list(usual)}
        </details>
      )}
    </div>
  );
}

function wordsFor({ labels, unit }: Option, value: unknown): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (value === null || value === undefined) return "Hidden";
  return labels?.[String(value)] ?? (unit ? `${value} ${unit}` : String(value));
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
