import { Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { ZodType } from "zod";
import { describeIssue, nameKey } from "../../../../kernel/typed-text.ts";
import { Button, IconButton } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import { useShelf } from "../../../../ui/profile.ts";
import shared from "../Screen.module.css";
import { capital } from "../words.ts";

interface Kept<Value> {
  readonly name: string;
  readonly value: Value;
}

interface Props<Value, Draft> {
  /** As in "deck". It also names the profile's shelf. */
  readonly noun: string;
  readonly value: Value;
  readonly schema: ZodType<Value>;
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
  const [draft, setDraft] = useState(() => toDraft(props.value));
  const [name, setName] = useState("");
  const [shelf, save] = useShelf<readonly Kept<Value>[]>(`episode-${noun}`, []);
  const parsed = schema.safeParse(props.fromDraft(draft));
  const without = (gone: string): Kept<Value>[] => (shelf ?? []).filter((kept) => nameKey(kept.name) !== nameKey(gone));
  const use = (): void => {
    if (!parsed.success) return;
    if (shelf && name.trim() !== "") save([...without(name), { name: name.trim(), value: parsed.data }]);
    props.onChange(parsed.data);
    onClose();
  };
  const load = (kept: Kept<Value>): void => {
    setDraft(toDraft(kept.value));
    setName(kept.name);
  };
  const actions = (
    <>
      {parsed.error && (
        <p className={shared.problem} role="alert">
          {inWords(describeIssue(parsed.error))}
        </p>
      )}
      <Button tone="primary" disabled={!parsed.success} onClick={use}>
        Use the {noun}
      </Button>
    </>
  );
  return (
    <Dialog title={`The ${noun}`} wide onClose={onClose} actions={actions}>
      {shelf && shelf.length > 0 && (
        <ul className={shared.list} aria-label="Kept in your profile">
          {shelf.map((kept) => (
            <li key={kept.name}>
              <span>{kept.name}</span>
              <Button onClick={() => load(kept)}>Load</Button>
              <IconButton label={`Forget ${kept.name}`} onClick={() => save(without(kept.name))}>
                <Trash2 />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
      {props.fields(draft, setDraft)}
      <TextField
        label="Keep it in your profile as"
        description="Leave this empty to use it tonight only."
        value={name}
        maxLength={40}
        onChange={setName}
      />
    </Dialog>
  );
}
