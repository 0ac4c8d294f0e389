import { type ReactElement, useState } from "react";
import { NAME_LIMIT } from "../../../kernel/typed-text.ts";
import { TextField } from "../../../ui/fields.tsx";
import { Form } from "../parts.tsx";

/** Saved on Enter, and on leaving the field. */
export function SavedText(props: {
  label: string;
  hideLabel?: boolean;
  value: string;
  onSave(text: string): Promise<boolean>;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  const save = async (): Promise<void> => {
    if (typed !== undefined && typed.trim() !== props.value) await props.onSave(typed.trim());
    setTyped(undefined);
  };
  return (
    <Form onSubmit={save}>
      <TextField
        label={props.label}
        hideLabel={props.hideLabel}
        value={typed ?? props.value}
        maxLength={NAME_LIMIT}
        onChange={setTyped}
        onBlur={save}
      />
    </Form>
  );
}
