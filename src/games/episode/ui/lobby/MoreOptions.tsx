import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import type { OptionsProps } from "../../../../ui/game-pages.ts";
import { deckSchema } from "../../rules/cards.ts";
import { castSchema, characterFrom, namesOf } from "../../rules/casts.ts";
import { castOf, type Options, type Trigger, triggersOf, triggersSchema } from "../../rules/options.ts";
import shared from "../Screen.module.css";
import { deckFields } from "./DeckFields.tsx";
import { ListEditor } from "./ListEditor.tsx";
import { ownerWarning, triggersFields } from "./TriggerFields.tsx";

function castFields(text: string, change: (text: string) => void): ReactElement {
  const description = "One character to a line. Other names for the same one follow after commas, as in: Data, Lore";
  return <TextField label="Characters" description={description} lines={9} value={text} onChange={change} />;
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
  const warnings = triggersOf(options).flatMap((trigger) => ownerWarning(trigger, castOf(options)) ?? []);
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
      {warnings.length > 0 && <p className={shared.problem}>{warnings.join("\n")}</p>}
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
        <ListEditor<Trigger[], Trigger[]>
          noun="triggers"
          value={options.triggers}
          schema={triggersSchema}
          toDraft={same}
          fromDraft={same}
          fields={(...list) => triggersFields(castOf(options), ...list)}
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
