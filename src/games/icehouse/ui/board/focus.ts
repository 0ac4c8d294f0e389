/** Gives the keys back to the board. Called before a dialog opens, it is also where the dialog hands them back to. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>("[data-board]")?.focus({ preventScroll: true });
}

/** A ref for a control that the game may take away. If it goes while it has the focus, the board gets it. */
export function handsFocusBack(control: HTMLElement | null): () => void {
  return () => {
    if (control?.contains(document.activeElement)) focusBoard();
  };
}
