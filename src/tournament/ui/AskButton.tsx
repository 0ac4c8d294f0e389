import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  readonly question: string;
  /** What will follow from a yes. */
  readonly warning: ReactNode;
  /** The words on the button that goes ahead. */
  readonly confirm: string;
  onConfirm(): void;
}

/** A button for what cannot be taken back, which asks first. */
export function AskButton({ question, warning, confirm, onConfirm, ...button }: Props): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm title={question} confirm={confirm} onConfirm={onConfirm} onClose={() => setAsking(false)}>
          {warning}
        </Confirm>
      )}
    </>
  );
}
