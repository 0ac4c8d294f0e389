import type { ReactElement } from "react";
import type * as z from "zod";
import type { Preset } from "./game-pages.ts";
import styles from "./OptionsForm.module.css";
import { isSame, type Option, presetOf, shownOptions, type Values, valueInWords } from "./options.ts";

interface Props {
  readonly schema: z.ZodType;
  readonly values: Values;
  readonly presets?: readonly Preset<Values>[] | undefined;
}

/** The options for someone who cannot change them. What differs from the usual game stands out. */
export function OptionsSummary({ schema, values, presets = [] }: Props): ReactElement {
  const options = shownOptions(schema, values);
  const preset = presetOf(values, presets, schema);
  const isChanged = (option: Option): boolean => !isSame(option.default, values[option.name]);
  const notable = options.filter((option) => option.main || isChanged(option));
  const usual = options.filter((option) => !notable.includes(option));
  const list = (some: readonly Option[]): ReactElement => (
    <dl className={styles.summary}>
      {some.map((option) => (
        <div key={option.name} data-changed={isChanged(option) || undefined}>
          <dt>{option.title}</dt>
          <dd>{valueInWords(option, values[option.name])}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <div>
      {preset && (
        <p>
          <strong>{preset.name}.</strong> {preset.description}
        </p>
      )}
      {notable.length > 0 && list(notable)}
      {usual.length > 0 && (
        <details className={styles.more}>
          <summary>{notable.length > 0 ? "The rest are as usual" : "The usual options"}</summary>
          {list(usual)}
        </details>
      )}
    </div>
  );
}
