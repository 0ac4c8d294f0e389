import type { ReactElement } from "react";
import { NumberField, TextField } from "../../../../ui/fields.tsx";
import { type Character, characterCalled } from "../../rules/casts.ts";
import type { Trigger } from "../../rules/options.ts";
import shared from "../Screen.module.css";
import styles from "./Rows.module.css";
import { Rows } from "./Rows.tsx";

/** An owner from outside the cast is allowed, since players can type names, but is more often a slip. */
export function ownerWarning({ name, character }: Trigger, cast: readonly Character[]): string | undefined {
  if (character === undefined || characterCalled(cast, character)) return undefined;
  return `Nobody in the cast is called ${character.trim()}. “${name}” has no button unless a player takes that name.`;
}

function triggerFields(cast: readonly Character[], trigger: Trigger, change: (trigger: Trigger) => void): ReactElement {
  const optional = (label: string, key: "phrase" | "character", placeholder: string): ReactElement => (
    <TextField
      label={label}
      placeholder={placeholder}
      value={trigger[key] ?? ""}
      maxLength={40}
      onChange={(text) => change({ ...trigger, [key]: text.trim() === "" ? undefined : text })}
    />
  );
  return (
    <>
      <TextField
        label="What happens"
        value={trigger.name}
        maxLength={40}
        onChange={(name) => change({ ...trigger, name })}
      />
      <NumberField
        label="Pips"
        value={trigger.worth}
        min={1}
        max={5}
        step={1}
        onChange={(worth) => change({ ...trigger, worth })}
      />
      {optional("Words in a subtitle", "phrase", "None")}
      {optional("Whose it is", "character", "Anybody's")}
      <p className={`${shared.problem} ${styles.wide}`} role="status">
        {ownerWarning(trigger, cast)}
      </p>
    </>
  );
}

export function triggersFields(
  cast: readonly Character[],
  triggers: Trigger[],
  change: (triggers: Trigger[]) => void,
): ReactElement {
  const fresh = { name: "", worth: 1 };
  return (
    <Rows
      noun="trigger"
      items={triggers}
      most={12}
      fresh={fresh}
      fields={(...row) => triggerFields(cast, ...row)}
      onChange={change}
    />
  );
}
