import { Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import * as z from "zod";
import { describeIssue, nameKey } from "../../../../kernel/typed-text.ts";
import { Button, IconButton } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import { useShelfItems } from "../../../../ui/profile.ts";
import { ShelfStatus } from "../../../../ui/shelves/ShelfStatus.tsx";
import shared from "../Screen.module.css";
import { capital } from "../words.ts";

interface Kept<Value> {
  readonly name: string;
  readonly value: Value;
}

/** The editor as one change left it. */
interface Step<Value, Draft> {
  readonly draft: Draft;
  /** The name to keep it under. */
  readonly name: string;
  readonly loaded?: Kept<Value>;
}

interface Props<Value, Draft> {
  /** As in "deck". It also names the profile's shelf. */
  readonly noun: string;
  readonly value: Value;
  readonly schema: z.ZodType<Value>;
  toDraft(value: Value): Draft;
  fromDraft(draft: Draft): unknown;
  fields(draft: Draft, change: (draft: Draft) => void): ReactNode;
  onChange(value: Value): void;
  onClose(): void;
}

/** "[4].name: is empty" as "No. 5, name is empty.", since people count from 1. */
function inWords(issue: string): string {
  const words = issue
    .replace(/\[(\d+)\]/g, (_, index) => ` no. ${Number(index) + 1}`)
    .replace(/\.(?=[a-z])/g, ", ")
    .replace(": is ", " is ")
    .trim();
  return `${capital(words)}.`;
}

/** Edits a cast, triggers or a deck, and keeps named ones in the profile for other nights. */
export function ListEditor<Value, Draft>(props: Props<Value, Draft>): ReactElement {
  const { noun, schema, toDraft, onClose } = props;
  const [opened] = useState<Step<Value, Draft>>(() => ({ draft: toDraft(props.value), name: "" }));
  const [steps, setSteps] = useState<readonly Step<Value, Draft>[]>([]);
  const step = steps.at(-1) ?? opened;
  const change = (changed: Partial<Step<Value, Draft>>): void => setSteps([...steps, { ...step, ...changed }]);
  const keptSchema = useMemo(() => z.object({ value: schema }), [schema]);
  const shelf = useShelfItems<Kept<Value>>(`episode-${noun}`, { schema: keptSchema });
  const parsed = schema.safeParse(props.fromDraft(step.draft));

  const use = async (): Promise<void> => {
    if (!parsed.success) return;
    props.onChange(parsed.data);
    const name = step.name.trim();
    // Only a list that was loaded is saved over. Any other of the same name stays beside the new one.
    const replacing = step.loaded && nameKey(step.loaded.name) === nameKey(name) ? step.loaded : undefined;
    if (name === "" || (await shelf.save({ name, value: parsed.data }, replacing))) onClose();
  };
  const load = (kept: Kept<Value>): void => change({ draft: toDraft(kept.value), name: kept.name, loaded: kept });
  const actions = (
    <>
      {parsed.error && (
        <p className={shared.problem} role="alert">
          {inWords(describeIssue(parsed.error))}
        </p>
      )}
      <Button disabled={steps.length === 0} onClick={() => setSteps(steps.slice(0, -1))}>
        Undo a change
      </Button>
      <Button tone="primary" disabled={!parsed.success} onClick={use}>
        Use the {noun}
      </Button>
    </>
  );
  return (
    <Dialog title={`The ${noun}`} wide unsaved={steps.length > 0} onClose={onClose} actions={actions}>
      {shelf.items && shelf.items.length > 0 && (
        <ul className={shared.list} aria-label="Kept in your profile">
          {shelf.items.map((kept) => (
            <li key={kept.name}>
              <span>{kept.name}</span>
              <Button aria-label={`Load ${kept.name}`} onClick={() => load(kept)}>
                Load
              </Button>
              <IconButton label={`Delete ${kept.name}`} onClick={() => shelf.remove(kept)}>
                <Trash2 />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
      <ShelfStatus shelf={shelf} />
      {props.fields(step.draft, (draft) => change({ draft }))}
      <TextField
        label="Keep it in your profile as"
        description="Leave this empty to use it tonight only."
        value={step.name}
        maxLength={40}
        onChange={(name) => change({ name })}
      />
    </Dialog>
  );
}
