import { newSecret } from "../../client/secret.ts";
import { readLocal, writeLocal } from "../local.ts";
import { Signal } from "../signal.ts";
import type { Edit } from "./edits.ts";

export interface Unsent {
  readonly id: string;
  readonly shelf: string;
  readonly edit: Edit;
}

export const OUTBOX_KEY = "unsent-edits";

/** Edits that the server has not taken yet, oldest first. They outlast a reload, and any tab may send them. */
class Outbox {
  readonly edits = new Signal(this.stored());
  /** Edits that the browser's storage had no room for. They last for this visit. */
  private unstored: readonly Unsent[] = [];

  add(shelf: string, edit: Edit): Unsent {
    // Only the last of a run of choices matters, as when a name is typed.
    if (edit.type === "set") this.drop((older) => older.shelf === shelf);
    const unsent = { id: newSecret(), shelf, edit };
    if (this.unstored.length === 0) writeLocal(OUTBOX_KEY, [...this.stored(), unsent]);
    if (!this.stored().some(({ id }) => id === unsent.id)) this.unstored = [...this.unstored, unsent];
    this.refresh();
    return unsent;
  }

  remove(gone: Unsent): void {
    this.drop(({ id }) => id === gone.id);
    this.refresh();
  }

  /** Takes in what other tabs have added and sent. */
  refresh(): readonly Unsent[] {
    this.edits.set([...this.stored(), ...this.unstored]);
    return this.edits.get();
  }

  get outlastsReload(): boolean {
    return this.unstored.length === 0;
  }

  private drop(isGone: (unsent: Unsent) => boolean): void {
    const left = this.stored().filter((unsent) => !isGone(unsent));
    writeLocal(OUTBOX_KEY, left.length > 0 ? left : undefined);
    this.unstored = this.unstored.filter((unsent) => !isGone(unsent));
  }

  private stored(): readonly Unsent[] {
    return readLocal<Unsent[]>(OUTBOX_KEY, []);
  }
}

export const outbox = new Outbox();
