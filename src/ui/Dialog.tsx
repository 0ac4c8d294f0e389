import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button, IconButton } from "./Button.tsx";
import styles from "./Dialog.module.css";

interface Props {
  readonly title: string;
  /** Without it the dialog stays until it is answered. */
  readonly onClose?: (() => void) | undefined;
  readonly wide?: boolean;
  /** Buttons that stay in view under the scrolling body. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it is a sheet within the thumb's reach. */
export function Dialog({ title, onClose, wide = false, actions, children }: Props): ReactElement {
  return (
    <ModalOverlay
      isOpen
      isDismissable={onClose !== undefined}
      isKeyboardDismissDisabled={onClose === undefined}
      onOpenChange={() => onClose?.()}
      className={styles.overlay}
      data-backdrop=""
      data-means="backdrop"
    >
      <Modal className={styles.modal} data-wide={wide || undefined}>
        <AriaDialog className={styles.dialog}>
          <div className={styles.top}>
            <Heading slot="title">{title}</Heading>
            {onClose && (
              <IconButton label="Close" onClick={onClose}>
                <X />
              </IconButton>
            )}
          </div>
          <div className={styles.body}>{children}</div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly confirm: string;
  readonly children: ReactNode;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, confirm, children, onConfirm, onClose }: ConfirmProps): ReactElement {
  const goAhead = (): void => {
    onConfirm();
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone="danger" onClick={goAhead}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{children}</p>
    </Dialog>
  );
}
