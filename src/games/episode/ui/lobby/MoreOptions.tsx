import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { NumberField, TextField } from "../../../../ui/fields.tsx";
import type { OptionsProps } from "../../../../ui/game-pages.ts";
import { deckSchema } from "../../rules/cards.ts";
import { castSchema, characterFrom, namesOf } from "../../rules/casts.ts";
import { castOf, type Options, type Trigger, triggersOf, triggersSchema } from "../../rules/options.ts";
import shared from "../Screen.module.css";
import { deckFields } from "./DeckFields.tsx";
import { ListEditor } from "./ListEditor.tsx";
import { Rows } from "./Rows.tsx";

function castFields(text: string, change: (text: string) => void): ReactElement {
  const description = "One character to a line. Other names for the same one follow after commas, as in: Data, Lore";
  return <TextField label="Characters" description={description} lines={9} value={text} onChange={change} />;
}

function triggerFields(trigger: Trigger, change: (trigger: Trigger) => void): ReactElement {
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
      {optional("Whose it is", "character", "Anybody's")}
      {optional("Words in a subtitle", "phrase", "None")}
    </>
  );
}

function triggersFields(triggers: Trigger[], change: (triggers: Trigger[]) => void): ReactElement {
  const fresh = { name: "", worth: 1 };
  return <Rows noun="trigger" items={triggers} most={12} fresh={fresh} fields={triggerFields} onChange={change} />;
}

const same = <Value,>(value: Value): Value => value;

export function MoreOptions({ options, onChange }: OptionsProps<Options>): ReactElement {
  const [open, setOpen] = useState<string>();
  const onClose = (): void => setOpen(undefined);
  const lists = [
    { noun: "cast", items: castOf(options), isUsed: options.source !== "builtIn" },
    { noun: "triggers", items: options.triggers, isUsed: triggersOf(options).length > 0 },
    { noun: "deck", items: options.deck, isUsed: options.cards || options.powers },
  ];
  return (
    <>
      <ul className={shared.list}>
        {lists
          .filter(({ isUsed }) => isUsed)
          .map(({ noun, items }) => (
            <li key={noun}>
              <span>
                The {noun}
                <small>{items.map(({ name }) => name).join(", ") || "Everyone types in their own character."}</small>
              </span>
              {onChange && (
                <Button aria-label={`Edit the ${noun}`} onClick={() => setOpen(noun)}>
                  Edit
                </Button>
              )}
            </li>
          ))}
      </ul>
      {open === "cast" && (
        <ListEditor
          noun="cast"
          value={[...castOf(options)]}
          schema={castSchema}
          toDraft={(cast) => cast.map((character) => namesOf(character).join(", ")).join("\n")}
          fromDraft={(text) =>
            text
              .split("\n")
              .map(characterFrom)
              .filter(({ name }) => name !== "")
          }
          fields={castFields}
          onChange={(ownCast) => onChange?.({ cast: "own", ownCast })}
          onClose={onClose}
        />
      )}
      {open === "triggers" && (
        <ListEditor
          noun="triggers"
          value={options.triggers}
          schema={triggersSchema}
          toDraft={same}
          fromDraft={same}
          fields={triggersFields}
          onChange={(triggers) => onChange?.({ triggers })}
          onClose={onClose}
        />
      )}
      {open === "deck" && (
        <ListEditor
          noun="deck"
          value={options.deck}
          schema={deckSchema}
          toDraft={same}
          fromDraft={same}
          fields={deckFields}
          onChange={(deck) => onChange?.({ deck })}
          onClose={onClose}
        />
      )}
    </>
  );
}
