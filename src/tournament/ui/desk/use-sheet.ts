import { useMemo, useState } from "react";
import { InputError } from "../../../text/input-error.ts";
import type { Layout } from "../../files/layout.ts";
import type { Role } from "../../files/roles.ts";

interface Changes {
  /** They hold for this text alone. */
  readonly text: string;
  readonly header?: number;
  readonly roles: ReadonlyMap<number, Role>;
}

export interface SheetControls {
  readonly layout: Layout | undefined;
  readonly fault: string | undefined;
  readonly isChanged: boolean;
  setRole(column: number, role: Role): void;
  /** The header's line, or 0 for none. */
  setHeader(line: number): void;
}

function attempt<Value>(work: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.message };
  }
}

/** A sheet as it would be read, with the roles that a referee has changed. Both functions should keep their identity. */
export function useSheet<Value>(
  text: string,
  layOut: (text: string, header: number | undefined) => Layout,
  read: (layout: Layout) => Value,
): SheetControls & { readonly value: Value | undefined } {
  const [kept, setChanges] = useState<Changes>();
  const changes = kept?.text === text ? kept : undefined;
  const header = changes?.header;
  const guess = useMemo(() => (text.trim() === "" ? {} : attempt(() => layOut(text, header))), [text, header, layOut]);
  const reading = useMemo(() => {
    if (!guess.value) return { layout: undefined, value: undefined, fault: guess.fault };
    // A change moves no other column, so that nothing shifts under the referee's eyes.
    const columns = guess.value.columns.map((column) => {
      const role = changes?.roles.get(column.index);
      return role ? { ...column, role, doubt: undefined } : column;
    });
    const layout = { ...guess.value, columns };
    const { value, fault } = attempt(() => read(layout));
    return { layout, value, fault };
  }, [guess, changes, read]);
  return {
    ...reading,
    isChanged: changes !== undefined,
    setRole: (column, role) => setChanges({ text, header, roles: new Map(changes?.roles).set(column, role) }),
    setHeader: (line) => setChanges({ text, header: line, roles: new Map() }),
  };
}
