import type { ReactElement } from "react";
import { NumberField } from "../../../ui/fields.tsx";
import type { Amounts, Area } from "../rules/ship.ts";
import styles from "./Screen.module.css";

interface Props {
  readonly areas: readonly Area[];
  readonly value: Amounts;
  readonly step: number;
  label(area: Area): string;
  most(area: Area): number;
  onChange(value: Amounts): void;
}

/** How much energy goes to, or comes from, each area. */
export function AmountFields({ areas, value, step, label, most, onChange }: Props): ReactElement {
  return (
    <div className={styles.pairs}>
      {areas.map((area) => (
        <NumberField
          key={area}
          label={label(area)}
          value={value[area] ?? 0}
          min={0}
          max={most(area)}
          step={step}
          onChange={(amount) => onChange({ ...value, [area]: amount })}
        />
      ))}
    </div>
  );
}
