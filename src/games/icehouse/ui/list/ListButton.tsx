import { List } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../../../../ui/Button.tsx";
import { focusHome } from "../../../../ui/focus.ts";
import { useShortcuts } from "../hand/keys.tsx";
import { type Entry, PieceDialog } from "./PieceList.tsx";

interface Props {
  readonly up: number;
  /** Asked only while the list is open. */
  entries(): Entry[];
}

/** For the corner of a board whose dock has no list of its own. */
export function ListButton({ up, entries }: Props): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const open = (): void => {
    focusHome();
    setIsOpen(true);
  };
  useShortcuts(({ key }) => (key === "p" ? open : undefined));
  return (
    <>
      <IconButton label="List the pieces" onClick={open}>
        <List />
      </IconButton>
      {isOpen && <PieceDialog entries={entries()} up={up} onClose={() => setIsOpen(false)} />}
    </>
  );
}
